package zvalbook.library.reflection.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.SourceSpan;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.Extensions;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.PropertyTables;

/** Describes a class, with the dynamic properties of one of its objects if one is given, as {@code _class_string} does. */
public record ClassText(Vm vm, PhpClass type, @Nullable PhpObject object) {
    private static final String INDENT = "    ";

    public String describe() {
        SourceSpan span = type.span();
        StringBuilder text = new StringBuilder(MemberText.docComment(type.declaration(), ""));
        text.append(heading()).append(lineage()).append(" ] {\n");
        text.append(
                type.isBuiltin() ? "\n" : "  @@ " + span.file() + " " + span.line() + "-" + span.endLine() + "\n\n");
        List<String> sections = new ArrayList<>();
        List<String> cases = constants(true);
        if (!cases.isEmpty()) {
            sections.add(section("Enum cases", cases, ""));
        }
        sections.add(section("Constants", constants(false), ""));
        sections.add(section("Static properties", properties(true), ""));
        sections.add(section("Static methods", methods(true), "\n"));
        sections.add(section("Properties", properties(false), ""));
        if (object != null) {
            sections.add(section("Dynamic properties", dynamicProperties(), ""));
        }
        sections.add(section("Methods", methods(false), "\n"));
        return text.append(String.join("\n", sections)).append("}\n").toString();
    }

    private String heading() {
        String kind = type.kindName();
        String extension = Extensions.of(vm, type);
        // Hooks give a class an iterator of its own.
        boolean hasHooks = type.properties().stream()
                .anyMatch(property -> property.isHooked()
                        && (property.owner() == type || !property.owner().isInterface()));
        boolean isIterable = hasHooks
                || (!type.isInterface()
                        && (type.isA(vm.classes().require("Iterator"))
                                || type.isA(vm.classes().require("IteratorAggregate"))));
        return (object != null ? "Object of class" : Character.toUpperCase(kind.charAt(0)) + kind.substring(1))
                + (type.isBuiltin() ? " [ <internal" : " [ <user") + (extension == null ? "" : ":" + extension) + "> "
                + (isIterable ? "<iterateable> " : "")
                + (type.declaration().kind() == ClassDeclaration.Kind.CLASS ? modifiers() : "")
                + kind + " " + type.name();
    }

    private String modifiers() {
        Modifiers written = type.declaration().modifiers();
        return (ClassModel.isAbstract(type) ? "abstract " : "")
                + (written.has(Modifiers.FINAL) ? "final " : "")
                + (written.has(Modifiers.READONLY) ? "readonly " : "");
    }

    private String lineage() {
        Type backing = type.declaration().backingType();
        String interfaces =
                type.interfaces().stream().map(PhpClass::displayName).collect(Collectors.joining(", "));
        return (type.parent() == null ? "" : " extends " + type.parent().displayName())
                + (backing == null ? "" : backing == Type.LONG ? ": int" : ": string")
                + (interfaces.isEmpty() ? "" : (type.isInterface() ? " extends " : " implements ") + interfaces);
    }

    private static String section(String title, List<String> members, String separator) {
        return "  - " + title + " [" + members.size() + "] {\n" + String.join(separator, members) + "  }\n";
    }

    private List<String> constants(boolean cases) {
        return ClassModel.constants(type).stream()
                .filter(constant -> constant.isCase() == cases)
                .map(constant -> cases
                        ? MemberText.enumCase(vm, constant, INDENT)
                        : MemberText.classConstant(vm, constant, INDENT))
                .toList();
    }

    private List<String> properties(boolean statics) {
        return ClassModel.properties(type).stream()
                .filter(property -> property.isStatic() == statics)
                .map(property -> MemberText.property(vm, property, INDENT))
                .toList();
    }

    private List<String> dynamicProperties() {
        return ClassModel.dynamicProperties(PropertyTables.withoutInitializing(vm.handlersOf(object))).stream()
                .filter(name -> !name.isEmpty() && name.byteAt(0) != 0 && type.property(name) == null)
                .map(name -> MemberText.dynamicProperty(name, INDENT))
                .toList();
    }

    private List<String> methods(boolean statics) {
        return ClassModel.methods(vm, type).stream()
                .filter(method -> method.isStatic() == statics)
                .map(method -> new FunctionText(vm, method, false).describe(type, INDENT))
                .toList();
    }
}
