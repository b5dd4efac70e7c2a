package zvalbook.library.strings.multibyte;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.strings.Ordering;
import zvalbook.library.strings.charsets.DefaultCharset;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.library.strings.multibyte.SubstitutePolicy.Mode;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** What mbstring remembers between calls, and the functions that read and change it. */
public final class MultibyteSettings implements LibraryState {
    private static final PhpString LAST_NAME = PhpString.permanent("mbstring's last encoding");
    private static final PhpString ALL_NAMES = PhpString.permanent("mb_list_encodings()");

    private String internalEncoding = "UTF-8";
    private boolean isInternalEncodingChosen;
    private String regexEncoding = "UTF-8";
    private SubstitutePolicy substitution = SubstitutePolicy.QUESTION_MARK;
    private boolean isDetectionStrict;
    private long illegalCharacters;
    private @Nullable List<EncodingName> detectOrder;
    private int detectOrderAddress = Allocator.NOWHERE;
    private @Nullable PhpArray allNames;

    /** php_mb_get_encoding remembers its last answer, and holds the name meanwhile. */
    private @Nullable PhpString lastName;

    private @Nullable EncodingName lastEncoding;

    private MultibyteSettings() {}

    public static MultibyteSettings of(Vm vm) {
        return vm.state(MultibyteSettings.class, MultibyteSettings::new);
    }

    EncodingName lookUp(Call call, int position, PhpString wanted) {
        if (lastName != null && (lastName == wanted || Ordering.strcasecmp(lastName, wanted) == 0)) {
            return lastEncoding;
        }
        EncodingName found = require(call, position, wanted);
        if (found.deprecation() != null) {
            call.deprecated(call.functionName() + "(): " + found.deprecation());
        }
        call.heap().release(lastName);
        lastName = wanted.retain();
        lastEncoding = found;
        return found;
    }

    private static EncodingName require(Call call, int position, PhpString name) {
        EncodingName found = EncodingName.find(name.toString());
        if (found == null) {
            throw call.valueError(
                    position, "must be a valid encoding, \"" + PhpString.beforeNul(name.toString()) + "\" given");
        }
        return found;
    }

    String internalEncoding() {
        return internalEncoding;
    }

    SubstitutePolicy substitution() {
        return substitution;
    }

    boolean isDetectionStrict() {
        return isDetectionStrict;
    }

    List<EncodingName> detectOrder() {
        return detectOrder == null ? EncodingLists.automatic() : detectOrder;
    }

    boolean isListOfAll(@Nullable Value value) {
        return allNames != null && value == allNames;
    }

    void countIllegal(long more) {
        illegalCharacters += more;
    }

    /** How many characters all conversions so far have had to substitute. */
    long illegalCharacters() {
        return illegalCharacters;
    }

    String regexEncoding() {
        return regexEncoding;
    }

    void setRegexEncoding(String name) {
        regexEncoding = name;
    }

    /** Checks the directive mbstring.detect_order, which PHP puts into effect only when a script starts. */
    public static boolean acceptsDetectOrder(Vm vm, String names) {
        for (String name : EncodingLists.namesIn(names)) {
            if (EncodingName.find(name) == null && !EncodingLists.meansAutomatic(name)) {
                vm.warning("ini_set(): INI setting contains invalid encoding \"" + name + "\"");
                return false;
            }
        }
        return true;
    }

    /** The directive mbstring.strict_detection. */
    public void setDetectionStrict(boolean isStrict) {
        isDetectionStrict = isStrict;
    }

    /** The directive mbstring.internal_encoding, which leaves the choice to the default charset if it is empty. */
    public void configureInternalEncoding(Vm vm, String name) {
        if (!name.isEmpty()) {
            vm.deprecated("ini_set(): Use of mbstring.internal_encoding is deprecated");
        }
        isInternalEncodingChosen = !name.isEmpty();
        useInternalEncoding(vm, name.isEmpty() ? DefaultCharset.of(vm).name() : name);
    }

    /** Follows a change of the default charset, unless the script has chosen an encoding. */
    public void defaultCharsetChanged(Vm vm) {
        if (!isInternalEncodingChosen) {
            useInternalEncoding(vm, DefaultCharset.of(vm).name());
        }
    }

    private void useInternalEncoding(Vm vm, String name) {
        EncodingName found = EncodingName.find(name);
        if (found == null) {
            vm.warning("ini_set(): Unknown encoding \"" + name + "\" in ini setting");
        }
        internalEncoding = found == null ? "UTF-8" : found.name();
        regexEncoding = Objects.requireNonNullElse(RegexSplitting.encodingNamed(name), "UTF-8");
    }

    /** The directive mbstring.substitute_character: a mode, or a number as C writes it. */
    public void configureSubstitution(String text) {
        Mode mode = modeNamed(text);
        int character = substitution.character();
        if (text.matches("0[xX]\\p{XDigit}{1,7}|0[0-7]{0,9}|[1-9]\\d{0,8}")) {
            character = Integer.decode(text);
        }
        substitution = new SubstitutePolicy(mode == null ? Mode.CHARACTER : mode, character);
    }

    /** The directive has no value at the start, which is not the same as an empty one. */
    public void restoreSubstitution() {
        substitution = SubstitutePolicy.QUESTION_MARK;
    }

    private static @Nullable Mode modeNamed(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "none" -> Mode.NONE;
            case "long" -> Mode.LONG;
            case "entity" -> Mode.ENTITY;
            default -> null;
        };
    }

    @Builtin("mb_internal_encoding(?string $encoding = null): string|bool")
    static Value mbInternalEncoding(Call call, @Nullable PhpString encoding) {
        MultibyteSettings settings = of(call.vm());
        if (encoding == null) {
            return call.heap().newString(settings.internalEncoding);
        }
        settings.internalEncoding =
                TextEncoding.named(call, require(call, 1, encoding).name()).name();
        settings.isInternalEncodingChosen = true;
        return Tag.TRUE;
    }

    @Builtin("mb_substitute_character(string|int|null $substitute_character = null): string|int|bool")
    static Value mbSubstituteCharacter(Call call, @Nullable Value choice) {
        MultibyteSettings settings = of(call.vm());
        SubstitutePolicy present = settings.substitution;
        if (choice instanceof PhpString name) {
            Mode mode = modeNamed(name.toString());
            if (mode == null) {
                throw call.valueError(1, "must be \"none\", \"long\", \"entity\" or a valid codepoint");
            }
            settings.substitution = new SubstitutePolicy(mode, present.character());
        } else if (choice instanceof PhpInt number) {
            long code = number.value();
            if (code < 0 || code > Character.MAX_CODE_POINT || WideCodec.isSurrogate(code)) {
                throw call.valueError(1, "is not a valid codepoint");
            }
            settings.substitution = new SubstitutePolicy(Mode.CHARACTER, (int) code);
        } else {
            return present.mode() == Mode.CHARACTER
                    ? PhpInt.of(present.character())
                    : call.heap().newString(present.mode().name().toLowerCase(Locale.ROOT));
        }
        return Tag.TRUE;
    }

    @Builtin("mb_detect_order(array|string|null $encoding = null): array|bool")
    static Value mbDetectOrder(Call call, @Nullable Value encodings) {
        MultibyteSettings settings = of(call.vm());
        if (encodings == null || encodings == Tag.NULL) {
            return listOf(
                    call,
                    settings.detectOrder().stream().map(EncodingName::name).toList());
        }
        List<EncodingName> order = EncodingLists.parse(call, 1, encodings);
        // The list has two spare places, and replaces one of two that PHP made before the script began.
        long bytes = (long) Long.BYTES * EncodingLists.itemCount(encodings);
        settings.detectOrderAddress = call.heap().allocator().reallocate(settings.detectOrderAddress, bytes);
        settings.detectOrder = order;
        return Tag.TRUE;
    }

    /** Only those that are supported, since scripts pass the list on to other functions. */
    @Builtin("mb_list_encodings(): array")
    static PhpArray mbListEncodings(Call call) {
        MultibyteSettings settings = of(call.vm());
        if (settings.allNames == null) {
            settings.allNames = listOf(
                    call,
                    EncodingName.ALL.stream()
                            .map(EncodingName::name)
                            .filter(name -> TextEncoding.isSupported(call, name))
                            .toList());
        }
        return settings.allNames.retain();
    }

    @Builtin("mb_encoding_aliases(string $encoding): array")
    static PhpArray mbEncodingAliases(Call call, PhpString encoding) {
        return listOf(call, of(call.vm()).lookUp(call, 1, encoding).aliases());
    }

    private static PhpArray listOf(Call call, List<String> names) {
        PhpArray list = call.hold(call.heap().newArray(0));
        names.forEach(name -> list.append(call.heap().newString(name)));
        return list.retain();
    }

    @Override
    public String purpose() {
        return "mbstring settings";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LAST_NAME, lastName);
        edges.addIfSet(Edges.Kind.INTERNAL, ALL_NAMES, allNames);
        edges.addAllocation(detectOrderAddress);
    }
}
