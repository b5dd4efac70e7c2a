package zvalbook.library.variables;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.library.strings.Casing;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/** serialize and unserialize, and the rules that their writer and reader share. */
final class Serialization {
    /** Stands in for an object whose class is unknown, and keeps that class's name in {@link #ORIGINAL_NAME}. */
    static final String INCOMPLETE_CLASS = "__PHP_Incomplete_Class";

    static final PhpString ORIGINAL_NAME = PhpString.permanent("__PHP_Incomplete_Class_Name");

    /** While a Serializable's own methods run, a call from them goes on with the numbering of the outer one. */
    static final class Nesting {
        @Nullable
        Numbering writing;

        @Nullable
        Unserialized reading;

        static Nesting of(Call call) {
            return call.state(Nesting.class, Nesting::new);
        }
    }

    private Serialization() {}

    @Builtin("serialize(mixed $value): string")
    static PhpString serialize(Call call, Value value) {
        return writing(call, serializer -> serializer.writeRoot(value));
    }

    /** Returns the owned text that a writer produces. It is cut to fit only after the numbering has been freed. */
    static PhpString writing(Call call, Consumer<Serializer> writer) {
        Nesting nesting = Nesting.of(call);
        Numbering outer = nesting.writing;
        Numbering numbering = outer != null ? outer : new Numbering(call.heap());
        nesting.writing = null;
        try (TextBuffer text = TextBuffer.builder(call)) {
            try {
                writer.accept(new Serializer(call, numbering, text));
            } finally {
                nesting.writing = outer;
                if (outer == null) {
                    numbering.free();
                }
            }
            return text.toBuilt();
        }
    }

    @Builtin("unserialize(string $data, array $options = []): mixed")
    static Value unserialize(Call call, PhpString data, PhpArray options) {
        Nesting nesting = Nesting.of(call);
        Unserialized outer = nesting.reading;
        Unserialized values =
                outer != null ? outer : new Unserialized(call.vm(), Directive.UNSERIALIZE_MAX_DEPTH.number(call));
        Unserialized.Limits outerLimits = values.limits;
        nesting.reading = null;
        Indirect root = outer != null ? values.newSlot() : values.newSlotOnStack();
        Supplier<Boolean> reading = () -> {
            readOptions(call, options, values);
            return new Unserializer(call, data, values).readDocument(root);
        };
        boolean isRead;
        try {
            isRead = call.vm().pending().attempt(reading, false);
        } finally {
            if (values.limits.allowedClasses() != outerLimits.allowedClasses()) {
                call.heap().releaseTemporary(values.limits.allowedClasses());
            }
            values.limits = outerLimits;
            nesting.reading = outer;
        }
        Value result = isRead ? root.get().retain() : Tag.FALSE;
        if (outer == null) {
            values.finish();
        }
        return call.heap().unwrap(result);
    }

    /** Puts the options in force. A new table of classes is the caller's to release. */
    private static void readOptions(Call call, PhpArray options, Unserialized values) {
        Value classes = options.get(PhpString.permanent("allowed_classes"));
        Value depth = options.get(PhpString.permanent("max_depth"));
        if (classes != null) {
            PhpArray allowed = classes.deref() == Tag.TRUE ? null : allowedClasses(call, classes.deref());
            values.limits = new Unserialized.Limits(allowed, values.limits.maxDepth(), values.limits.depth());
        }
        if (depth == null) {
            return;
        }
        if (!(depth.deref() instanceof PhpInt levels)) {
            throw call.typeError(option("max_depth") + "of type int, " + TypeNames.ofValue(depth) + " given");
        }
        if (levels.value() < 0) {
            throw call.valueError(option("max_depth") + "greater than or equal to 0");
        }
        values.limits = new Unserialized.Limits(values.limits.allowedClasses(), levels.value(), 0);
    }

    /** An owned table whose keys are the names in lower case. */
    private static PhpArray allowedClasses(Call call, Value classes) {
        if (classes == Tag.FALSE) {
            return call.heap().newArray(0);
        }
        if (!(classes instanceof PhpArray names)) {
            throw call.typeError(
                    option("allowed_classes") + "of type array|bool, " + TypeNames.ofValue(classes) + " given");
        }
        try (ValueScope scope = call.scope()) {
            PhpArray allowed = scope.hold(call.heap().newArray(names.count()));
            for (PhpArray.Entry entry : names.entries()) {
                allow(call, entry.value().deref(), allowed);
            }
            return allowed.retain();
        }
    }

    private static void allow(Call call, Value given, PhpArray allowed) {
        String complaint = option("allowed_classes") + "an array of class names, ";
        if (!(given instanceof PhpString || given instanceof PhpObject)) {
            throw call.typeError(complaint + TypeNames.ofValue(given) + " given");
        }
        PhpString name = call.hold(Conversion.toString(call, given));
        if (!isClassName(name.toString())) {
            throw call.valueError(complaint + "\"" + PhpString.beforeNul(name.toString()) + "\" given");
        }
        PhpString key = Casing.strtolower(call.heap(), name);
        allowed.findOrAdd(key);
        call.heap().release(key);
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
        if (type.displayName().endsWith("@anonymous") || isMarked(type)) {

            throw call.error("Exception", action + " of '" + type.displayName() + "' is not allowed");
        }
    }

    /** A builtin class passes its #[NotSerializable] on to all its subclasses. */
    private static boolean isMarked(@Nullable PhpClass type) {
        return type != null
                && ((type.isBuiltin() && type.declaration().attributes().has("NotSerializable"))
                        || isMarked(type.parent()));
    }
}
