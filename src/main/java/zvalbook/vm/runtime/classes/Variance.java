package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Type;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.calls.PhpFunction;

/**
 * Whether one declared type can stand in for another. A comparison that needs a class that does not exist counts as a
 * success, and leaves the class's name in {@link #missingClass}.
 */
final class Variance {
    private final Classes classes;
    private final PhpClass linking;
    private final boolean autoload;
    private @Nullable String missingClass;

    Variance(Classes classes, PhpClass linking, boolean autoload) {
        this.classes = classes;
        this.linking = linking;
        this.autoload = autoload;
    }

    @Nullable
    String missingClass() {
        return missingClass;
    }

    /** The parameters' part of {@code zend_do_perform_implementation_check}. */
    boolean parametersFit(PhpFunction own, PhpFunction inherited) {
        if (own.header().requiredCount() > inherited.header().requiredCount()
                || (inherited.header().returnsRef() && !own.header().returnsRef())
                || (inherited.isVariadic() && !own.isVariadic())) {
            return false;
        }
        int count = Math.max(
                own.header().parameters().size(),
                inherited.header().parameters().size());
        for (int position = 0; position < count; position++) {
            Parameter promised = inherited.parameterFor(position);
            Parameter offered = own.parameterFor(position);
            if (promised != null
                    && (offered == null
                            || offered.byRef() != promised.byRef()
                            || !takesAll(offered, own, promised, inherited))) {
                return false;
            }
        }
        return true;
    }

    private boolean takesAll(Parameter offered, PhpFunction own, Parameter promised, PhpFunction inherited) {
        if (offered.type() == null || offered.type().mask() == DeclaredType.MIXED) {
            return true;
        }
        return promised.type() != null && isSubtype(promised.type(), inherited.scope(), offered.type(), own.scope());
    }

    boolean resultFits(PhpFunction own, PhpFunction inherited) {
        DeclaredType promised = inherited.header().returnType();
        DeclaredType offered = own.header().returnType();
        return promised == null || (offered != null && isSubtype(offered, own.scope(), promised, inherited.scope()));
    }

    boolean isSame(@Nullable DeclaredType one, PhpClass scope, @Nullable DeclaredType other, PhpClass otherScope) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        return isSubtype(one, scope, other, otherScope)
                && isSubtype(other, otherScope, one, scope)
                && missingClass == null;
    }

    boolean isSubtype(DeclaredType sub, PhpClass subScope, DeclaredType wide, PhpClass wideScope) {
        if (sub.has(DeclaredType.NEVER) || (wide.mask() == DeclaredType.MIXED && !sub.has(DeclaredType.VOID))) {
            return true;
        }
        int added = sub.mask() & ~wide.mask();
        if ((added & DeclaredType.STATIC) != 0 && fits(List.of("self"), subScope, wide, wideScope)) {
            added &= ~DeclaredType.STATIC;
        }
        if (added != 0) {
            return false;
        }
        for (List<String> intersection : sub.classes()) {
            if (!fits(intersection, subScope, wide, wideScope)) {
                return false;
            }
        }
        return true;
    }

    /** Whether an object that is all of the named classes has the wider type. */
    private boolean fits(List<String> names, PhpClass scope, DeclaredType wide, PhpClass wideScope) {
        String missingBefore = missingClass;
        String missingHere = null;
        for (List<String> required : wide.classes()) {
            missingClass = null;
            if (required.stream().allMatch(name -> anyIs(names, scope, resolve(name, wideScope)))) {
                if (missingClass == null) {
                    missingClass = missingBefore;
                    return true;
                }
                missingHere = missingHere == null ? missingClass : missingHere;
            }
        }
        missingClass = missingBefore;
        for (String name : names) {
            String resolved = resolve(name, scope);
            if (wide.has(DeclaredType.CALLABLE) && resolved.equalsIgnoreCase("Closure")) {
                return true;
            }
            if (wide.has(DeclaredType.STATIC)
                    && scope.declaration().modifiers().has(Modifiers.FINAL)
                    && Symbol.sameName(resolved, scope.name().toString())) {
                return true;
            }
            if (wide.allows(Type.OBJECT) && exists(resolved)) {
                missingClass = missingBefore;
                return true;
            }
            missingHere = missingHere == null && wide.allows(Type.OBJECT) ? resolved : missingHere;
        }
        missingClass = missingBefore == null ? missingHere : missingBefore;
        return missingHere != null;
    }

    private boolean anyIs(List<String> names, PhpClass scope, String required) {
        if (names.stream().anyMatch(name -> Symbol.sameName(resolve(name, scope), required))) {
            return true;
        }
        String missingBefore = missingClass;
        boolean undecided = false;
        for (String name : names) {
            boolean actualExists = exists(resolve(name, scope));
            if (!exists(required) || !actualExists) {
                undecided = true;
            } else if (descends(resolve(name, scope), required, new HashSet<>())) {
                missingClass = missingBefore;
                return true;
            }
        }
        return undecided;
    }

    private static String resolve(String name, PhpClass scope) {
        if (name.equalsIgnoreCase("parent") && scope.parent() != null) {
            return scope.parent().name().toString();
        }
        return name.equalsIgnoreCase("self") ? scope.name().toString() : name;
    }

    /**
     * {@code unlinked_instanceof}: a class that is not linked yet is judged by the names that it extends and
     * implements.
     */
    private boolean descends(String name, String ancestor, Set<String> seen) {
        PhpClass type = find(name);
        PhpClass other = find(ancestor);
        if (type != null) {
            return other != null && type.isA(other);
        }
        ClassDeclaration declaration = classes.underWay(name);
        if (declaration == null || !seen.add(name)) {
            return false;
        }
        List<String> above = new ArrayList<>(declaration.interfaces());
        if (declaration.parent() != null) {
            above.add(declaration.parent());
        }
        return above.stream().anyMatch(next -> Symbol.sameName(next, ancestor) || descends(next, ancestor, seen));
    }

    private @Nullable PhpClass find(String name) {
        return Symbol.sameName(name, linking.name().toString()) ? linking : classes.find(name);
    }

    private boolean exists(String name) {
        if (find(name) != null || classes.underWay(name) != null || (autoload && classes.load(name) != null)) {
            return true;
        }
        if (!autoload) {
            classes.want(name);
        }
        missingClass = missingClass == null ? name : missingClass;
        return false;
    }
}
