package zvalbook.notebook.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Annotated;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.view.kit.Bytes;
import zvalbook.view.table.VarDump;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** What the VM has declared, as definitions. Nothing is autoloaded or evaluated for them. */
record VmDefinitions(Vm vm) {
    SortedSet<String> names(Kind kind) {
        return switch (kind) {
            case FUNCTION -> vm.functions().names();
            case CLASS -> vm.classes().names();
            default -> vm.constants().names();
        };
    }

    Optional<Definition> global(Kind kind, String name) {
        return switch (kind) {
            case FUNCTION -> Optional.ofNullable(vm.functions().find(name)).map(VmDefinitions::of);
            case CLASS -> Optional.ofNullable(vm.classes().find(name)).map(VmDefinitions::of);
            default ->
                Optional.ofNullable(vm.constants().find(name))
                        .map(value -> new Definition(
                                Kind.CONSTANT, name, "", Modifiers.NONE, List.of(), constant(name, value), ""));
        };
    }

    /** With those that it inherits. */
    List<Definition> members(PhpClass type) {
        List<Definition> members = new ArrayList<>();
        type.properties().forEach(property -> members.add(of(property)));
        type.methods().forEach(method -> members.add(of(method)));
        type.constantNames().forEach(name -> members.add(of(type.constant(name))));
        return members;
    }

    private static Definition of(PhpClass type) {
        String name = type.name().toString();
        return new Definition(
                Kind.CLASS,
                name,
                "",
                Modifiers.NONE,
                List.of(name),
                type.displayName(),
                docCommentOf(type.declaration()));
    }

    private static Definition of(PhpFunction function) {
        PhpClass scope = function.scope();
        return new Definition(
                scope == null ? Kind.FUNCTION : Kind.METHOD,
                function.name().toString(),
                scope == null ? "" : scope.name().toString(),
                function.modifiers(),
                classesIn(function.header().returnType(), scope),
                function.signature(),
                docCommentOf(function.header()));
    }

    private static Definition of(PropertyInfo property) {
        DeclaredType type = property.type();
        return new Definition(
                Kind.PROPERTY,
                property.name().toString(),
                property.owner().name().toString(),
                property.modifiers(),
                classesIn(type, property.owner()),
                (type == null ? "$" : type.text() + " $") + property.name(),
                docCommentOf(property.declaration()));
    }

    private Definition of(ClassConstant constant) {
        String name = constant.name().toString();
        String owner = constant.owner().name().toString();
        return new Definition(
                Kind.CONSTANT,
                name,
                owner,
                constant.modifiers(),
                constant.isCase() ? List.of(owner) : classesIn(constant.type(), constant.owner()),
                constant(constant.owner().displayName() + "::" + name, constant.isCase() ? null : constant.known()),
                docCommentOf(constant.declaration()));
    }

    private static String docCommentOf(Annotated declaration) {
        return Objects.requireNonNullElse(declaration.docComment().text(), "");
    }

    private String constant(String name, @Nullable Value value) {
        return value == null ? name : name + " = " + Bytes.encode(VarDump.of(ValueSnapshot.of(vm.heap(), value)));
    }

    private static List<String> classesIn(@Nullable DeclaredType type, @Nullable PhpClass scope) {
        if (type == null) {
            return List.of();
        }
        List<String> classes = new ArrayList<>(type.has(DeclaredType.STATIC) ? List.of(Definition.STATIC) : List.of());
        for (String name : type.classes().stream().flatMap(List::stream).toList()) {
            // Only a trait's member still says self.
            classes.add(
                    scope != null && name.equalsIgnoreCase("self")
                            ? scope.name().toString()
                            : name);
        }
        return classes;
    }
}
