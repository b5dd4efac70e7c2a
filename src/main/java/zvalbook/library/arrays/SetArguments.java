package zvalbook.library.arrays;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;

/** The arguments of a difference or an intersection: any number of arrays, and then the callbacks. */
record SetArguments(Call call, List<PhpArray> arrays, List<Callback> callbacks) {
    static SetArguments of(Call call, PhpArray first, List<Value> rest, int callbackCount) {
        int others = rest.size() - callbackCount;
        if (others < 0) {
            throw call.error(
                    ArgumentMessages.wrongCount(call.functionName(), "at least", callbackCount + 1, rest.size() + 1));
        }
        List<Callback> callbacks = new ArrayList<>();
        for (int i = others; i < rest.size(); i++) {
            callbacks.add(call.callback(i + 2, rest.get(i)));
        }
        List<PhpArray> arrays = new ArrayList<>(List.of(first));
        for (int i = 0; i < others; i++) {
            arrays.add(Elements.arrayArgument(call, i + 2, rest.get(i)));
        }
        return new SetArguments(call, arrays, callbacks);
    }

    Comparator<Value> callback(int number) {
        return Comparators.through(call, callbacks.get(number));
    }

    Comparator<Value> asStrings() {
        return Comparators.forFlags(call, Comparators.SORT_STRING);
    }

    /**
     * The elements of the first array that are in all the others, or else in none of them. To be in an array is to
     * have the same key there and, if values are compared, an equal value.
     */
    PhpArray filterByKey(@Nullable Comparator<Value> values, boolean inAll) {
        PhpArray result = Elements.newResult(call, 0);
        for (PhpArray.Entry entry : arrays.get(0).entries()) {
            Value value = Elements.withoutLoneReference(entry.value());
            boolean keeps = true;
            for (int i = 1; keeps && i < arrays.size(); i++) {
                call.pollInterrupt();
                Value other = arrays.get(i).get(entry.key());
                keeps = inAll == (other != null && (values == null || values.compare(value, other) == 0));
            }
            if (keeps) {
                result.put(entry.key(), value.retain());
            }
        }
        return result.retain();
    }
}
