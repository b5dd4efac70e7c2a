package zvalbook.library.strings.multibyte;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Bringing a string, or the strings of an array, into another encoding. */
final class EncodingConversion {
    private final Call call;
    private final List<EncodingName> sources;
    private final TextEncoding target;

    private EncodingConversion(Call call, List<EncodingName> sources, TextEncoding target) {
        this.call = call;
        this.sources = sources;
        this.target = target;
    }

    @Builtin("mb_convert_encoding(array|string $string, string $to_encoding, array|string|null $from_encoding = null)"
            + ": array|string|false")
    static Value convertEncoding(Call call, Value subject, PhpString to, @Nullable Value from) {
        TextEncoding target = TextEncoding.of(call, 2, to);
        List<EncodingName> sources = from == null || from == Tag.NULL
                ? List.of(EncodingName.find(MultibyteSettings.of(call.vm()).internalEncoding()))
                : EncodingLists.parse(call, 3, from);
        if (sources.size() > 1 && sources.stream().noneMatch(EncodingName::isText)) {
            throw call.valueError(3, "must specify at least one encoding");
        }
        Value converted = new EncodingConversion(call, sources, target).convertValue(subject);
        return converted == null ? Tag.FALSE : converted;
    }

    @Builtin("mb_scrub(string $string, " + Multibyte.ENCODING + "string")
    static PhpString scrub(Call call, PhpString string, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        return chosen.isUtf8() && string.isKnownUtf8() ? string.retain() : convert(call, string, chosen, chosen);
    }

    /** As php_mb_convert_encoding_ex: an owned string. */
    static PhpString convert(Call call, PhpString string, TextEncoding from, TextEncoding to) {
        try (CharacterWriter writer = new CharacterWriter(call, to, string.length())) {
            writer.copy(new CharacterReader(call, string, from), 0, string.length());
            MultibyteSettings.of(call.vm()).countIllegal(writer.substitutions());
            return writer.finish();
        }
    }

    /** An owned value, or null after a warning. */
    private @Nullable Value convertValue(Value value) {
        if (value instanceof PhpString string) {
            return convertText(string);
        }
        if (value instanceof PhpArray array) {
            return convertArray(array);
        }
        if (value instanceof Block) {
            call.warn("Object is not supported");
            return null;
        }
        return value;
    }

    private @Nullable PhpString convertText(PhpString string) {
        boolean isStrict = MultibyteSettings.of(call.vm()).isDetectionStrict();
        TextEncoding source = sources.size() == 1
                ? TextEncoding.named(call, sources.get(0).name())
                : EncodingDetection.guess(call, List.of(string), sources, isStrict, true);
        if (source == null) {
            call.warn("Unable to detect character encoding");
            return null;
        }
        return convert(call, string, source, target);
    }

    private PhpArray convertArray(PhpArray array) {
        call.descend();
        try {
            if (array.beginVisit()) {
                return convertElements(array);
            }
            call.warn("Cannot convert recursively referenced values");
            return PhpArray.EMPTY;
        } finally {
            call.ascend();
        }
    }

    private PhpArray convertElements(PhpArray array) {
        try (ValueScope whole = call.scope()) {
            // A handler of the warnings could otherwise change or free the array.
            whole.hold(array.retain());
            try {
                PhpArray result = whole.hold(call.heap().newArray(array.count()));
                for (PhpArray.Entry entry : array.entries()) {
                    call.pollInterrupt();
                    addConverted(result, entry);
                }
                return result.retain();
            } finally {
                array.endVisit();
            }
        }
    }

    private void addConverted(PhpArray result, PhpArray.Entry entry) {
        try (ValueScope scope = call.scope()) {
            Value key = convertValue(entry.key());
            if (key == null) {
                return;
            }
            scope.hold(key);
            Value value = convertValue(entry.value().deref());
            if (value == null) {
                return;
            }
            scope.hold(value);
            if (result.find(key) == PhpArray.NONE) {
                result.put(key, value.retain());
            }
        }
    }
}
