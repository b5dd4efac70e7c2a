package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.path.Labels;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** Finds static properties, static variables and constants by name. It loads no class and evaluates nothing. */
public final class Statics {
    private static final String SCOPE = "::";
    private static final String OF_FUNCTION = "()::$";

    private Statics() {}

    /** Each under a label of its own. Two anonymous classes, or a class and the one that it replaced, can have namesakes. */
    public static List<Vm.Static> of(Vm vm) {
        Labels labels = new Labels();
        return vm.statics().stream()
                .map(entry -> new Vm.Static(entry.kind(), labels.unique(entry.label()), entry.value(), entry.file()))
                .toList();
    }

    /** By its label, or by any name that PHP code could give it: in another case, through an alias or through a child. */
    public static Optional<Vm.Static> find(Vm vm, String written) {
        List<Vm.Static> all = of(vm);
        return all.stream()
                .filter(entry -> Labels.matches(written, entry.label()))
                .findFirst()
                .or(() -> written.contains(OF_FUNCTION) ? variable(vm, written, all) : member(vm, written, all))
                .filter(entry -> entry.value() != null);
    }

    /** Before PHP 8.1, a child has its own copy of a method's static variables, under the parent's label. */
    private static Optional<Vm.Static> variable(Vm vm, String written, List<Vm.Static> all) {
        PhpFunction function = function(vm, written.substring(0, written.indexOf(OF_FUNCTION)));
        List<Vm.Static> own = new ArrayList<>();
        if (function != null) {
            function.listStatics(own);
        }
        String variable = written.substring(written.indexOf(OF_FUNCTION));
        return own.stream()
                .filter(entry -> entry.label().endsWith(variable))
                .flatMap(entry -> Stream.concat(all.stream().filter(row -> isSame(row, entry)), Stream.of(entry)))
                .findFirst();
    }

    private static boolean isSame(Vm.Static row, Vm.Static entry) {
        return row.value() == entry.value()
                && Labels.withoutOrdinal(row.label()).equals(entry.label());
    }

    private static Optional<Vm.Static> member(Vm vm, String written, List<Vm.Static> all) {
        PropertyInfo property = property(vm, written);
        if (property != null) {
            return all.stream()
                    .filter(entry -> entry.label().equals(property.fullName()))
                    .findFirst();
        }
        ClassConstant constant = constant(vm, written);
        if (constant != null) {
            return asConstant(constant.owner().displayName() + SCOPE + constant.name(), constant.known());
        }
        return asConstant(withoutRoot(written), vm.constants().find(written));
    }

    private static Optional<Vm.Static> asConstant(String label, @Nullable Value value) {
        return Optional.ofNullable(value)
                .map(known -> new Vm.Static(Vm.Static.Kind.CONSTANT, label, known, PhpString.EMPTY));
    }

    /** For a name that is declared, but that {@link #find} has no value for: why not. */
    static @Nullable String obstacle(Vm vm, String written) {
        PropertyInfo property = property(vm, written);
        if (property != null && property.defaultValue() != null) {
            return "a static property has no zval until code has used its class";
        }
        ClassConstant constant = constant(vm, written);
        if (constant != null) {
            return (constant.isCase() ? "an enum's case" : "this constant") + " has no value until code has used it";
        }
        int end = written.indexOf(OF_FUNCTION);
        PhpFunction function = end < 0 ? null : function(vm, written.substring(0, end));
        boolean isDeclared = function != null
                && !function.isBuiltin()
                && function.code().staticVariables() != null
                && function.code()
                                .staticVariables()
                                .get(PhpString.permanent(written.substring(end + OF_FUNCTION.length())))
                        != null;
        return isDeclared ? "a static variable has no zval until its function has run" : null;
    }

    private static @Nullable PropertyInfo property(Vm vm, String written) {
        PhpClass type = classOf(vm, written);
        PropertyInfo property = type == null || !memberOf(written).startsWith("$")
                ? null
                : type.property(PhpString.permanent(memberOf(written).substring(1)));
        return property != null && property.isStatic() ? property : null;
    }

    private static @Nullable ClassConstant constant(Vm vm, String written) {
        PhpClass type = classOf(vm, written);
        return type == null ? null : type.constant(memberOf(written));
    }

    private static @Nullable PhpFunction function(Vm vm, String name) {
        if (!name.contains(SCOPE)) {
            return vm.functions().find(name);
        }
        PhpClass type = classOf(vm, name);
        return type == null ? null : type.method(memberOf(name));
    }

    private static @Nullable PhpClass classOf(Vm vm, String written) {
        int end = written.indexOf(SCOPE);
        return end < 0 ? null : vm.classes().find(withoutRoot(written.substring(0, end)));
    }

    private static String memberOf(String written) {
        return written.substring(written.indexOf(SCOPE) + SCOPE.length());
    }

    private static String withoutRoot(String name) {
        return name.startsWith("\\") ? name.substring(1) : name;
    }
}
