package zvalbook.library.strings.multibyte;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** mb_convert_variables(), which changes the strings inside arrays and objects where they are. */
final class VariableConversion {
    private final Call call;

    /** The arrays and objects that the walk is inside. */
    private final Set<Value> path = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Takes a borrowed string and the place that holds it, perhaps through a reference. */
    private interface Visitor {
        void visit(Place place, PhpString string);
    }

    private VariableConversion(Call call) {
        this.call = call;
    }

    @Builtin(
            "mb_convert_variables(string $to_encoding, array|string $from_encoding, mixed &$var, mixed &...$vars): string|false")
    static Value convertVariables(Call call, PhpString to, Value from, Ref first, List<Value> others) {
        TextEncoding target = TextEncoding.of(call, 1, to);
        List<EncodingName> sources = EncodingLists.parse(call, 2, from);
        List<Ref> variables = new ArrayList<>(List.of(first));
        others.forEach(other -> variables.add((Ref) other));
        VariableConversion conversion = new VariableConversion(call);
        TextEncoding source = sources.size() == 1
                ? TextEncoding.named(call, sources.get(0).name())
                : conversion.detect(
                        variables, sources, !MultibyteSettings.of(call.vm()).isListOfAll(from));
        boolean isConverted = source != null
                && conversion.walkAll(variables, true, (place, string) -> {
                    PhpString converted = EncodingConversion.convert(call, string, source, target);
                    Value old = place.get();
                    place.set(converted);
                    call.heap().release(old);
                });
        return isConverted ? call.heap().newString(source.name()) : Tag.FALSE;
    }

    private @Nullable TextEncoding detect(List<Ref> variables, List<EncodingName> sources, boolean isOrdered) {
        List<PhpString> texts = new ArrayList<>();
        if (!walkAll(variables, false, (place, string) -> texts.add(call.hold(string.retain())))) {
            return null;
        }
        boolean isStrict = MultibyteSettings.of(call.vm()).isDetectionStrict();
        TextEncoding found = EncodingDetection.guess(call, texts, sources, isStrict, isOrdered);
        if (found == null) {
            call.warn("Unable to detect encoding");
        }
        return found;
    }

    /** False after a warning. */
    private boolean walkAll(List<Ref> variables, boolean writes, Visitor visitor) {
        for (Ref variable : variables) {
            if (!walk(variable.target(), writes, visitor)) {
                call.warn("Cannot handle recursive references");
                return false;
            }
        }
        return true;
    }

    private boolean walk(Place place, boolean writes, Visitor visitor) {
        Place inner = place.get() instanceof Ref ref ? ref.target() : place;
        Value value = inner.get();
        if (value instanceof PhpString string) {
            visitor.visit(place, string);
        } else if (value instanceof PhpArray array) {
            return walkTable(writes ? call.heap().separateIn(inner) : array, writes, visitor);
        } else if (value instanceof PhpObject object) {
            return walkTable(call.handlersOf(object).writableProperties(), writes, visitor);
        }
        return true;
    }

    private boolean walkTable(PhpArray table, boolean writes, Visitor visitor) {
        if (!path.add(table)) {
            return false;
        }
        call.descend();
        try {
            for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
                call.pollInterrupt();
                if (table.resolvedAt(at) != null && !walk(table.placeAt(at), writes, visitor)) {
                    return false;
                }
            }
            return true;
        } finally {
            call.ascend();
            path.remove(table);
        }
    }
}
