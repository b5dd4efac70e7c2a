package zvalbook.processor;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;

/** Writes the method that takes one builtin's arguments out of its frame, calls it, and makes a value of the result. */
final class Adapter {
    private static final Pattern PARAMETER = Pattern.compile("\\$\\w");

    private final ProcessingEnvironment environment;
    private final ExecutableElement method;

    Adapter(ProcessingEnvironment environment, ExecutableElement method) {
        this.environment = environment;
        this.method = method;
    }

    String source(String name, String signature) {
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        int position = 0;
        for (VariableElement parameter : method.getParameters()) {
            switch (simpleName(parameter.asType())) {
                case "Call", "Host" -> arguments.add("call");
                case "Heap" -> arguments.add("call.heap()");
                case "Vm" -> arguments.add("call.vm()");
                default -> arguments.add(argument(parameter.asType(), position++));
            }
        }
        if (PARAMETER.matcher(signature).results().count() != position) {
            environment
                    .getMessager()
                    .printMessage(Diagnostic.Kind.ERROR, "the parameters do not match " + signature, method);
        }
        String owner = method.getEnclosingElement().toString();
        String receiver = method.getModifiers().contains(Modifier.STATIC) ? owner : "((" + owner + ") call.self())";
        String call = receiver + "." + method.getSimpleName() + arguments;
        return "\n    public static Value %s(Call call) {\n        %s\n    }\n".formatted(name, returning(call));
    }

    private static String argument(TypeMirror type, int position) {
        String reader =
                switch (simpleName(type)) {
                    case "long" -> "Unpack.toLong";
                    case "double" -> "Unpack.toDouble";
                    case "boolean" -> "Unpack.toBoolean";
                    case "Long" -> "Unpack.toLongOrNull";
                    case "Double" -> "Unpack.toDoubleOrNull";
                    case "Boolean" -> "Unpack.toBooleanOrNull";
                    case "Callback" -> "Unpack.toCallback";
                    case "List" -> "Unpack.rest";
                    case "Value" -> "Unpack.toValue";
                    default -> "(" + ((DeclaredType) type).asElement() + ") Unpack.toBlock";
                };
        return reader + "(call, " + position + ")";
    }

    private String returning(String call) {
        return switch (simpleName(method.getReturnType())) {
            case "void" -> call + ";\n        return Tag.NULL;";
            case "long", "int" -> "return PhpInt.of(" + call + ");";
            case "double" -> "return PhpFloat.of(" + call + ");";
            case "boolean" -> "return Tag.of(" + call + ");";
            case "String" -> "return Unpack.result(call, " + call + ");";
            default -> "return Unpack.result(" + call + ");";
        };
    }

    static String simpleName(TypeMirror type) {
        return type instanceof DeclaredType declared
                ? declared.asElement().getSimpleName().toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }
}
