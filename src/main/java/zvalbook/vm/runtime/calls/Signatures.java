package zvalbook.vm.runtime.calls;

import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.Value;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.runtime.types.TypeCheck;

/** Writes a function's declaration for an inheritance error, as zend_get_function_declaration does. */
final class Signatures {
    private static final int MAX_STRING_BYTES = 10;

    private Signatures() {}

    static String of(PhpFunction function, String name) {
        FunctionCode.Header header = function.header();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int position = 0; position < header.parameters().size(); position++) {
            Parameter parameter = header.parameters().get(position);
            boolean optional = position >= header.requiredCount() && !parameter.variadic();
            parameters.add((parameter.type() == null ? "" : describe(parameter.type(), function) + " ")
                    + (parameter.byRef() ? "&" : "")
                    + (parameter.variadic() ? "...$" : "$")
                    + parameter.name()
                    + (optional ? " = " + describe(parameter.defaultValue(), function.isBuiltin()) : ""));
        }
        String result = header.returnType() == null ? "" : ": " + describe(header.returnType(), function);
        return (header.returnsRef() ? "& " : "") + name + parameters + result;
    }

    /** Only a trait's method still says self and parent; the compiler has resolved them elsewhere. */
    private static String describe(DeclaredType type, PhpFunction function) {
        return function.scope() == null || function.scope().isTrait()
                ? type.text()
                : TypeCheck.describe(type, function.scope(), null);
    }

    private static String describe(@Nullable Initializer initializer, boolean builtin) {
        if (initializer instanceof Initializer.Computed computed) {
            return describe(computed.code().body());
        }
        if (!(initializer instanceof Initializer.Literal literal)) {
            return "<default>";
        }
        Value value = literal.value();
        return switch (value.type()) {
            case STRING -> builtin ? escape(value.toString()) : abbreviate(value.toString());
            case ARRAY -> ((PhpArray) value).isEmpty() ? "[]" : "[...]";
            case DOUBLE -> FloatFormat.format(((PhpFloat) value).value(), FloatFormat.SHORTEST);
            default -> value.toString().toLowerCase(Locale.ROOT);
        };
    }

    /** A default that is one constant is shown by its name, and any other only as an expression. */
    private static String describe(Body body) {
        Instruction first = body.instructions().get(0);
        if (first.next != null && first.next.opcode == Opcode.RETURN && first.kind2 == OperandKind.CONST) {
            Value name = body.literals().get(first.op2 - body.firstLiteral());
            if (first.opcode == Opcode.FETCH_CONSTANT) {
                return name.toString();
            }
            if (first.opcode == Opcode.FETCH_CLASS_CONSTANT) {
                return first.kind1 == OperandKind.CONST
                        ? body.literals().get(first.op1 - body.firstLiteral()) + "::" + name
                        : String.valueOf(first.classFetch()).toLowerCase(Locale.ROOT) + "::" + name;
            }
        }
        return "<expression>";
    }

    private static String abbreviate(String text) {
        return "'" + (text.length() > MAX_STRING_BYTES ? text.substring(0, MAX_STRING_BYTES) + "..." : text) + "'";
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int special = "\n\r\t\f\u000b\0\\\"".indexOf(c);
            escaped.append(special < 0 ? String.valueOf(c) : "\\" + "nrtfv0\\\"".charAt(special));
        }
        return escaped.append('"').toString();
    }
}
