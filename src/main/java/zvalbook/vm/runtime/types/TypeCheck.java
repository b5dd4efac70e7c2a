package zvalbook.vm.runtime.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.classes.PhpClass;

/** Whether a value has a declared type as it is. */
public final class TypeCheck {
    private TypeCheck() {}

    /** {@code scope} gives self and parent their meaning. No class is autoloaded: no object could be of it. */
    public static boolean accepts(
            Vm vm, DeclaredType type, Value value, @Nullable PhpClass scope, @Nullable PhpClass staticClass) {
        if (type.allows(value.type())) {
            return true;
        }
        if (value instanceof PhpObject object) {
            PhpClass actual = PhpClass.of(object);
            if (actual.isKnownToBe(type)) {
                return true;
            }
            if (type.has(DeclaredType.CALLABLE) && actual.isBuiltin() && actual.isNamed("Closure")) {
                actual.rememberToBe(type);
                return true;
            }
            List<List<String>> alternatives = type.classes();
            for (int i = 0; i < alternatives.size(); i++) {
                if (isAll(vm, actual, alternatives.get(i), scope)) {
                    // Without a scope, self and parent mean nothing: what holds then holds anywhere.
                    if (isAll(vm, actual, alternatives.get(i), null)) {
                        actual.rememberToBe(type);
                    }
                    return true;
                }
            }
            if (type.has(DeclaredType.STATIC) && staticClass != null && actual.isA(staticClass)) {
                return true;
            }
        }
        return type.has(DeclaredType.CALLABLE) && Callables.isCallable(vm, value);
    }

    private static boolean isAll(Vm vm, PhpClass actual, List<String> names, @Nullable PhpClass scope) {
        for (int i = 0; i < names.size(); i++) {
            if (!actual.isNamed(names.get(i))) {
                PhpClass required = resolve(vm, names.get(i), scope);
                if (required == null || !actual.isA(required)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static @Nullable PhpClass resolve(Vm vm, String name, @Nullable PhpClass scope) {
        if (name.equalsIgnoreCase("self")) {
            return scope;
        }
        if (name.equalsIgnoreCase("parent")) {
            return scope == null ? null : scope.parent();
        }
        return vm.classes().find(name);
    }

    /** The type as an error names it, with self and parent replaced by their classes. */
    public static String describe(DeclaredType type, @Nullable PhpClass scope, @Nullable PhpClass staticClass) {
        String text = type.text();
        if (scope != null) {
            text = replaceWord(text, "self", scope);
            text = scope.parent() == null ? text : replaceWord(text, "parent", scope.parent());
        }
        return staticClass == null ? text : replaceWord(text, "static", staticClass);
    }

    private static String replaceWord(String text, String word, PhpClass type) {
        return text.replaceAll(
                "(?i)(?<![^|&(?])" + word + "(?![^|&)])", java.util.regex.Matcher.quoteReplacement(type.displayName()));
    }

    /** What to add to a type error about an object whose class a later cell has declared again; usually nothing. */
    public static String redeclarationHint(Value value) {
        for (PhpClass type = value instanceof PhpObject object ? PhpClass.of(object) : null;
                type != null;
                type = type.parent()) {
            List<PhpClass> suspects = new ArrayList<>(type.interfaces());
            suspects.add(0, type);
            for (PhpClass suspect : suspects) {
                if (suspect.isReplaced()) {
                    return " (the object belongs to an earlier declaration of " + suspect.displayName()
                            + ", which a later cell has replaced; create it again)";
                }
            }
        }
        return "";
    }
}
