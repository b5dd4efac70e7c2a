package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** The classes behind PHP's own attributes. The compiler acts on the attributes themselves. */
final class AttributeClasses {
    private AttributeClasses() {}

    private static void initialize(Call call, String property, @Nullable Value value) {
        new PropertyAccess(call.vm(), call.self(), call.heap().intern(property), PhpClass.of(call.self()))
                .write(value == null ? Tag.NULL : value, false, false);
    }

    /** Marks a class as an attribute. */
    @BuiltinClass("""
            #[Attribute(1)] final class Attribute {
                const int TARGET_CLASS = 1;
                const int TARGET_FUNCTION = 2;
                const int TARGET_METHOD = 4;
                const int TARGET_PROPERTY = 8;
                const int TARGET_CLASS_CONSTANT = 16;
                const int TARGET_PARAMETER = 32;
                const int TARGET_CONSTANT = 64;
                const int TARGET_ALL = 127;
                const int IS_REPEATABLE = 128;
                public int $flags;
            }""")
    static final class AttributeClass {
        private AttributeClass() {}

        @Builtin("public function __construct(int $flags = Attribute::TARGET_ALL)")
        static void construct(Call call, long flags) {
            initialize(call, "flags", PhpInt.of(flags));
        }
    }

    /** Makes each use of a function or a constant a deprecation. */
    @BuiltinClass(
            "#[Attribute(87)] final class Deprecated { public readonly ?string $message; public readonly ?string $since; }")
    static final class DeprecatedClass {
        private DeprecatedClass() {}

        @Builtin("public function __construct(?string $message = null, ?string $since = null)")
        static void construct(Call call, @Nullable PhpString message, @Nullable PhpString since) {
            initialize(call, "message", message);
            initialize(call, "since", since);
        }
    }

    /** Makes it a warning to ignore a function's result. */
    @BuiltinClass("#[Attribute(6)] final class NoDiscard { public readonly ?string $message; }")
    static final class NoDiscardClass {
        private NoDiscardClass() {}

        @Builtin("public function __construct(?string $message = null)")
        static void construct(Call call, @Nullable PhpString message) {
            initialize(call, "message", message);
        }
    }

    /** Lets a class's objects take properties that it does not declare. */
    @BuiltinClass("#[Attribute(1)] final class AllowDynamicProperties {}")
    static final class AllowDynamicPropertiesClass {
        private AllowDynamicPropertiesClass() {}

        @Builtin("public function __construct()")
        static void construct() {}
    }

    /** Excuses a method from the tentative return type of the one that it overrides. */
    @BuiltinClass("#[Attribute(4)] final class ReturnTypeWillChange {}")
    static final class ReturnTypeWillChangeClass {
        private ReturnTypeWillChangeClass() {}

        @Builtin("public function __construct()")
        static void construct() {}
    }

    /** Demands that a member overrides another. */
    @BuiltinClass("#[Attribute(12)] final class Override {}")
    static final class OverrideClass {
        private OverrideClass() {}

        @Builtin("public function __construct()")
        static void construct() {}
    }

    /** Keeps an argument out of stack traces. */
    @BuiltinClass("#[Attribute(32)] final class SensitiveParameter {}")
    static final class SensitiveParameterClass {
        private SensitiveParameterClass() {}

        @Builtin("public function __construct()")
        static void construct() {}
    }

    /** Puts off the check of where PHP's own attributes stand until Reflection instantiates them. */
    @BuiltinClass("#[Attribute(127)] final class DelayedTargetValidation {}")
    static final class DelayedTargetValidationClass {
        private DelayedTargetValidationClass() {}
    }
}
