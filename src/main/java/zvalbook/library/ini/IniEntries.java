package zvalbook.library.ini;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.ini.IniToken.Kind;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.NumericString;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Puts the entries of an ini file into the array that is returned. */
final class IniEntries {
    private final Call call;
    private final Heap heap;
    private final PhpArray all;
    private final boolean keepsSections;
    private final boolean isTyped;
    private PhpArray section;

    IniEntries(Call call, PhpArray all, boolean keepsSections, boolean isTyped) {
        this.call = call;
        this.heap = call.heap();
        this.all = all;
        this.keepsSections = keepsSections;
        this.isTyped = isTyped;
        section = all;
    }

    void startSection(String name) {
        if (keepsSections) {
            try (ValueScope scope = call.scope()) {
                section = scope.hold(heap.newArray(0));
                all.put(ArrayKeys.normalize(scope.hold(heap.newString(name))), section.retain());
            }
        }
    }

    void put(String name, IniToken value) {
        try (ValueScope scope = call.scope()) {
            section.put(
                    ArrayKeys.normalize(scope.hold(heap.newString(name))),
                    scope.hold(valueOf(value)).retain());
        }
    }

    /** For {@code name[offset] = value}, where an empty offset appends. */
    void putElement(String name, String offset, IniToken value) {
        try (ValueScope scope = call.scope()) {
            Value key = listKey(scope.hold(heap.newString(name)));
            if (!(section.get(key) instanceof PhpArray)) {
                section.put(key, heap.newArray(0));
            }
            PhpArray list = (PhpArray) section.get(key);
            Value element = scope.hold(valueOf(value));
            if (!offset.isEmpty()) {
                list.put(ArrayKeys.normalize(scope.hold(heap.newString(offset))), element.retain());
            } else if (list.append(element)) {
                element.retain();
            }
        }
    }

    /** Unlike other keys, a list's name is an integer even with a plus sign. */
    private Value listKey(PhpString name) {
        NumericString numeric = NumericString.parseWhole(call, name);
        boolean hasLeadingZero = name.length() > 1 && name.byteAt(0) == '0';
        return numeric != null && !hasLeadingZero && numeric.number() instanceof PhpInt index ? index : name;
    }

    private Value valueOf(IniToken value) {
        Value typed = isTyped ? typedValueOf(value) : null;
        if (typed != null) {
            return typed;
        }
        // No value, or two quotes, which are the only punctuation that starts one.
        boolean isBlank = value.kind() == Kind.END_OF_LINE || value.kind() == Kind.PUNCTUATION;
        return isBlank && value.text().isEmpty() ? PhpString.EMPTY : heap.newString(value.text());
    }

    private @Nullable Value typedValueOf(IniToken value) {
        return switch (value.kind()) {
            case BOOL_TRUE -> Tag.TRUE;
            case BOOL_FALSE -> Tag.FALSE;
            case NULL_NULL -> Tag.NULL;
            case TC_NUMBER -> numberOf(value.text());
            default -> null;
        };
    }

    /** Null for what stays text, such as digits that overflow an integer. */
    private @Nullable Value numberOf(String text) {
        NumericString numeric = NumericString.parseWhole(call, PhpString.permanent(text));
        Value number = numeric == null ? null : numeric.number();
        return number instanceof PhpInt || text.contains(".") ? number : null;
    }
}
