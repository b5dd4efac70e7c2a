package zvalbook.processor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The source of {@code XTerms} for a class {@code X} that the second tier lists in {@code @UsesMembersOf}. */
final class TermFactories {
    private static final String PACKAGE = "zvalbook.vm.jit";

    private static final String SOURCE = """
            package %s;

            final class %s {
            %s}
            """;

    private static final String FACTORY = """
                static Term %s(%s) {
                    return Term.%s(%s);
                }
            """;

    /** All parameters of a factory are terms, so only their number tells overloads apart. */
    private record Signature(String name, int arity) {}

    private final ProcessingEnvironment environment;
    private final TypeElement owner;

    TermFactories(ProcessingEnvironment environment, TypeElement owner) {
        this.environment = environment;
        this.owner = owner;
    }

    String generatedName() {
        return PACKAGE + "." + simpleName();
    }

    private String simpleName() {
        return owner.getSimpleName() + "Terms";
    }

    String source() {
        Map<Signature, String> factories = new LinkedHashMap<>();
        Set<Signature> ambiguous = new HashSet<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (isUsable(method, method.getReturnType())) {
                List<String> parameters = parametersOf(method);
                Signature signature = new Signature(method.getSimpleName().toString(), parameters.size());
                if (factories.put(signature, callFactory(method, parameters)) != null) {
                    ambiguous.add(signature);
                }
            }
        }
        factories.keySet().removeAll(ambiguous);
        for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            if (!isStatic(field) && isUsable(field, field.asType())) {
                factories.put(new Signature(field.getSimpleName().toString(), 1), fieldFactory(field));
            }
        }
        return SOURCE.formatted(PACKAGE, simpleName(), String.join("", factories.values()));
    }

    private boolean isUsable(Element member, TypeMirror type) {
        return member.getModifiers().contains(Modifier.PUBLIC) && isPublic(erased(type));
    }

    private boolean isPublic(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return isPublic(array.getComponentType());
        }
        return type.getKind() != TypeKind.DECLARED
                || elementOf(type).getModifiers().contains(Modifier.PUBLIC);
    }

    private static boolean isStatic(Element member) {
        return member.getModifiers().contains(Modifier.STATIC);
    }

    private static List<String> parametersOf(ExecutableElement method) {
        List<String> names = new ArrayList<>(isStatic(method) ? List.of() : List.of("receiver"));
        for (int position = 0; position < method.getParameters().size(); position++) {
            names.add("argument" + position);
        }
        return names;
    }

    private String callFactory(ExecutableElement method, List<String> parameters) {
        String descriptor = method.getParameters().stream()
                .map(parameter -> descriptorOf(parameter.asType()))
                .collect(Collectors.joining("", "(", ")" + descriptorOf(method.getReturnType())));
        List<String> arguments = describe(method, method.getReturnType());
        arguments.add('"' + descriptor + '"');
        arguments.addAll(parameters);
        return FACTORY.formatted(
                method.getSimpleName(),
                parameters.stream().map(name -> "Term " + name).collect(Collectors.joining(", ")),
                isStatic(method) ? "staticCall" : "virtualCall",
                String.join(", ", arguments));
    }

    private String fieldFactory(VariableElement field) {
        List<String> arguments = describe(field, field.asType());
        arguments.add("receiver");
        return FACTORY.formatted(field.getSimpleName(), "Term receiver", "field", String.join(", ", arguments));
    }

    /** The source of a member's class, its name and its type. */
    private List<String> describe(Element member, TypeMirror type) {
        return new ArrayList<>(List.of(
                owner.getQualifiedName() + ".class",
                "\"" + member.getSimpleName() + "\"",
                sourceNameOf(type) + ".class"));
    }

    /** Unlike {@link TypeMirror#toString}, this leaves out annotations such as {@code @Nullable}. */
    private String sourceNameOf(TypeMirror type) {
        TypeMirror raw = erased(type);
        return switch (raw.getKind()) {
            case ARRAY -> sourceNameOf(((ArrayType) raw).getComponentType()) + "[]";
            case DECLARED -> elementOf(raw).getQualifiedName().toString();
            default -> raw.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    private String descriptorOf(TypeMirror type) {
        TypeMirror raw = erased(type);
        return switch (raw.getKind()) {
            case ARRAY -> "[" + descriptorOf(((ArrayType) raw).getComponentType());
            case DECLARED -> {
                Name name = environment.getElementUtils().getBinaryName(elementOf(raw));
                yield "L" + name.toString().replace('.', '/') + ";";
            }
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, CHAR, SHORT, INT, FLOAT, DOUBLE, VOID ->
                raw.getKind().name().substring(0, 1);
            // javac reports a type that does not exist, in better words than a crash here would.
            default -> "?";
        };
    }

    private TypeMirror erased(TypeMirror type) {
        return environment.getTypeUtils().erasure(type);
    }

    private TypeElement elementOf(TypeMirror type) {
        return (TypeElement) environment.getTypeUtils().asElement(type);
    }
}
