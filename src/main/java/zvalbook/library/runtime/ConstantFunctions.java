package zvalbook.library.runtime;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;

/** Defines and reads constants by a name that is known only at run time. */
final class ConstantFunctions {
    private static final String CLASS_SEPARATOR = "::";

    private ConstantFunctions() {}

    @Builtin("define(string $constant_name, mixed $value, bool $case_insensitive = false): bool")
    static boolean define(Call call, PhpString name, Value value, boolean caseInsensitive) {
        if (name.toString().contains(CLASS_SEPARATOR)) {
            throw call.valueError(1, "cannot be a class constant");
        }
        if (caseInsensitive) {
            call.warn("Argument #3 ($case_insensitive) is ignored since declaration of case-insensitive constants is"
                    + " no longer supported");
        }
        if (value instanceof PhpArray array && isRecursive(call, array)) {
            throw call.valueError(2, "cannot be a recursive array");
        }
        return call.vm().constants().define(name, withoutReferences(call.heap(), value));
    }

    private static boolean isRecursive(Call call, PhpArray array) {
        call.pollInterrupt();
        if (!array.isCounted()) {
            return false;
        }
        if (!array.beginVisit()) {
            return true;
        }
        try {
            for (PhpArray.Entry entry : array.entries()) {
                if (entry.value().deref() instanceof PhpArray nested && isRecursive(call, nested)) {
                    return true;
                }
            }
            return false;
        } finally {
            array.endVisit();
        }
    }

    /** Copies arrays to any depth, since a reference inside one would let the constant change. */
    private static Value withoutReferences(Heap heap, Value value) {
        if (!(value instanceof PhpArray array) || !array.isCounted()) {
            return value.retain();
        }
        PhpArray copy = heap.newArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            copy.put(entry.key(), withoutReferences(heap, entry.value().deref()));
        }
        return copy;
    }

    @Builtin("defined(string $constant_name): bool")
    static boolean defined(Call call, PhpString name) {
        return find(call, name.toString(), false) != null;
    }

    @Builtin("constant(string $name): mixed")
    static Value constant(Call call, PhpString name) {
        return find(call, name.toString(), true).retain();
    }

    /** The borrowed value. One that is missing is an error if it is required, and otherwise null. */
    private static @Nullable Value find(Call call, String name, boolean required) {
        int separator = name.lastIndexOf(CLASS_SEPARATOR);
        if (separator < 0) {
            Value value = call.vm().constants().find(name);
            if (value == null && required) {
                throw call.error(
                        NameMessages.undefinedConstant(name, Omissions.note(call.vm(), Symbol.Kind.CONSTANT, name)));
            }
            if (required && call.vm().constants().isDeprecated(name)) {
                call.vm().constants().warnOf(name);
            }
            return value;
        }
        String className = name.substring(name.startsWith("\\") ? 1 : 0, separator);
        PhpClass type = findClass(call, className, required);
        ClassConstant constant = type == null ? null : type.constant(name.substring(separator + 2));
        if (constant != null && constant.isVisibleFrom(call.callerScope())) {
            if (required) {
                constant.checkUse(call.vm(), className);
            }
            return required || !constant.owner().isTrait() ? constant.value(call.vm()) : null;
        }
        if (!required) {
            return null;
        }
        if (constant == null) {
            throw call.error(NameMessages.undefinedClassConstant(className, name.substring(separator + 2)));
        }
        throw call.error("Cannot access " + Visibility.of(constant.modifiers()) + " constant " + className
                + name.substring(separator));
    }

    private static @Nullable PhpClass findClass(Call call, String name, boolean required) {
        String key = name.toLowerCase(Locale.ROOT);
        if (!key.equals("self") && !key.equals("parent") && !key.equals("static")) {
            return required
                    ? call.vm().classes().require(name)
                    : call.vm().classes().load(name);
        }
        PhpClass scope = call.callerScope();
        if (scope == null || (key.equals("parent") && scope.parent() == null)) {
            throw call.error(NameMessages.noSuchScope(key, scope != null));
        }
        return switch (key) {
            case "self" -> scope;
            case "parent" -> scope.parent();
            default -> call.vm().stack().userFrame().staticClass();
        };
    }
}
