package zvalbook.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.tools.Diagnostic;

/** Writes the methods through which compiled code calls one topic's {@code @Pure} methods, and the list of them. */
final class PureForms {
    /** None of these leads to the VM, so a method that takes only them can neither warn nor allocate. */
    private static final Set<String> TYPES = Set.of("long", "double", "Value", "PhpString", "PhpArray", "PhpObject");

    private static final String BRIDGE = """

                public static %s %s(%s) {
                    return %s.%s(%s);
                }
            """;

    private static final String LIST = """

                @Override
                public java.util.List<PureForm> pureForms(int member) {
                    return switch (member) {
            %s            default -> java.util.List.of();
                    };
                }
            """;

    private final ProcessingEnvironment environment;
    private final StringBuilder bridges = new StringBuilder();
    private final Map<Integer, List<String>> byMember = new TreeMap<>();
    private int count;

    PureForms(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void add(ExecutableElement method, int member) {
        List<String> types = method.getParameters().stream()
                .map(parameter -> Adapter.simpleName(parameter.asType()))
                .toList();
        String result = Adapter.simpleName(method.getReturnType());
        if (!TYPES.containsAll(types)) {
            environment.getMessager().printMessage(Diagnostic.Kind.ERROR, "a pure method takes only " + TYPES, method);
        }
        String name = bridge(method, result, method.getSimpleName().toString());
        String precondition = Annotations.values(method, Annotations.PURE, "when").stream()
                .map(test -> bridge(method, "boolean", test))
                .findFirst()
                .orElse("null");
        byMember.computeIfAbsent(member, first -> new ArrayList<>())
                .add("new PureForm(%s, %s, %s.class, java.util.List.of(%s))"
                        .formatted(
                                name,
                                precondition,
                                result,
                                types.stream().map(type -> type + ".class").collect(Collectors.joining(", "))));
    }

    /** Adds a public way to a method that has the same parameters, and returns its name as a literal. */
    private String bridge(ExecutableElement method, String result, String target) {
        String name = target + "$pure" + count++;
        List<? extends VariableElement> parameters = method.getParameters();
        bridges.append(BRIDGE.formatted(
                result,
                name,
                parameters.stream()
                        .map(parameter -> Adapter.simpleName(parameter.asType()) + " " + parameter)
                        .collect(Collectors.joining(", ")),
                method.getEnclosingElement(),
                target,
                parameters.stream().map(Object::toString).collect(Collectors.joining(", "))));
        return '"' + name + '"';
    }

    String source() {
        StringBuilder cases = new StringBuilder();
        byMember.forEach((member, forms) -> cases.append(
                "            case %d -> java.util.List.of(%s);\n".formatted(member, String.join(", ", forms))));
        return byMember.isEmpty() ? "" : bridges + LIST.formatted(cases);
    }
}
