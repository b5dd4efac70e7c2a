package zvalbook.library.variables;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.library.strings.Ascii;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.PhpThrow;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;
import zvalbook.vm.classes.PhpClass;

/** serialize and unserialize, and the rules that their writer and reader share. */
final class Serialization {
    /** Stands in for an object whose class is unknown, and keeps that class's name in {@link #ORIGINAL_NAME}. */
    static final String INCOMPLETE_CLASS = "__PHP_Incomplete_Class";

    static final PhpString ORIGINAL_NAME = PhpString.permanent("__PHP_Incomplete_Class_Name");

    private static final Set<String> NOT_SERIALIZABLE =
            Set.of("Closure", "Generator", "WeakMap", "WeakReference", "SensitiveParameterValue", "InternalIterator");

    /** While a Serializable's own methods run, a call from them goes on with the numbering of the outer one. */
    static final class Nesting {
        Serializer.@Nullable Numbering writing;

        @Nullable
        Unserialized reading;

        static Nesting of(Call call) {
            return call.state(Nesting.class, Nesting::new);
        }
    }

    private Serialization() {}

    @Builtin("serialize(mixed $value): string")
    static PhpString serialize(Call call, Value value) {
        return writing(call, serializer -> serializer.writeDocument(value));
    }

    static PhpString writing(Call call, Function<Serializer, PhpString> writer) {
        Nesting nesting = Nesting.of(call);
        Serializer.Numbering outer = nesting.writing;
        Serializer.Numbering numbering = outer != null ? outer : new Serializer.Numbering();
        nesting.writing = null;
        try {
            return writer.apply(new Serializer(call, numbering));
        } finally {
            nesting.writing = outer;
            if (outer == null) {
                numbering.release(call.heap());
            }
        }
    }

    @Builtin("unserialize(string $data, array $options = []): mixed")
    static Value unserialize(Call call, PhpString data, PhpArray options) {
        Nesting nesting = Nesting.of(call);
        Unserialized outer = nesting.reading;
        Unserialized values =
                outer != null ? outer : new Unserialized(call.vm(), Directive.UNSERIALIZE_MAX_DEPTH.number(call));
        Unserialized.Limits outerLimits = values.limits;
        values.limits = readOptions(call, options, outerLimits);
        nesting.reading = null;
        Indirect root = values.newSlot();
        boolean isRead = false;
        try {
            isRead = new Unserializer(call, data, values).readDocument(root);
        } catch (PhpThrow thrown) {
            call.vm().pending().park(thrown.exception());
        } finally {
            values.limits = outerLimits;
            nesting.reading = outer;
        }
        Value result = isRead ? root.get().retain() : Tag.FALSE;
        if (outer == null) {
            values.finish();
        }
        return call.heap().unwrap(result);
    }

    private static Unserialized.Limits readOptions(Call call, PhpArray options, Unserialized.Limits outer) {
        Value classes = options.get(PhpString.permanent("allowed_classes"));
        Value depth = options.get(PhpString.permanent("max_depth"));
        Set<String> allowed = classes == null ? outer.allowedClasses() : allowedClasses(call, classes.deref());
        if (depth == null) {
            return new Unserialized.Limits(allowed, outer.maxDepth(), outer.depth());
        }
        if (!(depth.deref() instanceof PhpInt levels)) {
            throw call.typeError(option("max_depth") + "of type int, " + TypeNames.ofValue(depth) + " given");
        }
        if (levels.value() < 0) {
            throw call.error("ValueError", option("max_depth") + "greater than or equal to 0");
        }
        return new Unserialized.Limits(allowed, levels.value(), 0);
    }

    private static @Nullable Set<String> allowedClasses(Call call, Value classes) {
        if (classes == Tag.TRUE || classes == Tag.FALSE) {
            return classes == Tag.TRUE ? null : Set.of();
        }
        if (!(classes instanceof PhpArray names)) {
            throw call.typeError(
                    option("allowed_classes") + "of type array|bool, " + TypeNames.ofValue(classes) + " given");
        }
        String complaint = option("allowed_classes") + "an array of class names, ";
        Set<String> allowed = new HashSet<>();
        for (PhpArray.Entry entry : names.entries()) {
            Value given = entry.value().deref();
            if (!(given instanceof PhpString || given instanceof PhpObject)) {
                throw call.typeError(complaint + TypeNames.ofValue(given) + " given");
            }
            String name = call.hold(Conversion.toString(call, given)).toString();
            if (!isClassName(name)) {
                throw call.error("ValueError", complaint + "\"" + PhpClass.beforeNul(name) + "\" given");
            }
            allowed.add(Symbol.lowerCase(name));
        }
        return allowed;
    }

    private static String option(String name) {
        return "unserialize(): Option \"" + name + "\" must be ";
    }

    static boolean isClassName(String name) {
        return name.chars()
                .allMatch(letter -> Ascii.isLetterOrDigit(letter) || letter == '_' || letter == '\\' || letter >= 0x80);
    }

    /** Throws for an anonymous class, or one whose objects are state of the engine. */
    static void checkAllowed(Call call, PhpClass type, String action) {
        if (type.displayName().endsWith("@anonymous") || NOT_SERIALIZABLE.contains(type.displayName())) {
            throw call.error("Exception", action + " of '" + type.displayName() + "' is not allowed");
        }
    }
}
