package zvalbook.library.time;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Call;

/** Fills an array as {@code add_assoc_long} and its kin do: each key and each text is a new string. */
public record ResultArray(Heap heap, PhpArray array) {
    /** A new array, which the call holds until it ends. */
    public static ResultArray in(Call call) {
        return in(call, 0);
    }

    public static ResultArray in(Call call, int sizeHint) {
        return new ResultArray(call.heap(), call.hold(call.heap().newArray(sizeHint)));
    }

    /** Takes an owned value. A key that is there already stays as it is. */
    public ResultArray put(String key, Value owned) {
        PhpString existing = PhpString.permanent(key);
        PhpString name = array.find(existing) == PhpArray.NONE ? heap.newString(key) : existing;
        array.put(name, owned);
        heap.releaseTemporary(name);
        return this;
    }

    public ResultArray put(String key, long number) {
        return put(key, PhpInt.of(number));
    }

    public ResultArray put(String key, boolean flag) {
        return put(key, flag ? Tag.TRUE : Tag.FALSE);
    }

    public ResultArray put(String key, String text) {
        return put(key, heap.newString(text));
    }

    /** Adds an empty array under a key, to be filled next. */
    public ResultArray nested(String key) {
        PhpArray inner = heap.newArray(0);
        put(key, inner);
        return new ResultArray(heap, inner);
    }

    /** The same, at the end of a list. */
    public ResultArray nextNested() {
        PhpArray inner = heap.newArray(0);
        array.append(inner);
        return new ResultArray(heap, inner);
    }

    public PhpArray owned() {
        return array.retain();
    }
}
