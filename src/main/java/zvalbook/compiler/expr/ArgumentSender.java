package zvalbook.compiler.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.emit.Operand;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Expr;

/** Sends the arguments of one call. Where the callee is known, by value or by reference is settled here. */
final class ArgumentSender extends Part<ExpressionUnit> {
    private static final int UNKNOWN = -1;

    private FunctionCode.@Nullable Header callee;
    /** The arguments passed by position so far. */
    private int count;

    private boolean unpacked;
    private boolean named;
    private boolean mayLeaveGaps;

    ArgumentSender(ExpressionUnit unit, FunctionCode.@Nullable Header callee) {
        super(unit);
        this.callee = callee;
    }

    /** Returns how many arguments go by position. */
    int send(List<Argument> arguments) {
        for (Argument argument : arguments) {
            int line = arguments.get(0).line();
            if (argument.unpack()) {
                unpack(argument.value());
            } else if (argument.name() != null) {
                sendNamed(argument, line);
            } else if (unpacked) {
                throw error("Cannot use positional argument after argument unpacking");
            } else if (named) {
                throw error("Cannot use positional argument after named argument");
            } else {
                send(argument.value(), count++, Operand.UNUSED, line);
            }
        }
        if (mayLeaveGaps) {
            code.emit(Opcode.CHECK_UNDEF_ARGS);
        }
        return count;
    }

    private void unpack(Expr items) {
        if (named) {
            throw error("Cannot use argument unpacking after named arguments");
        }
        unpacked = true;
        mayLeaveGaps = true;
        callee = null;
        code.emit(Opcode.SEND_UNPACK, value(items));
    }

    private void sendNamed(Argument argument, int line) {
        named = true;
        int position = positionOf(argument.name());
        if (position == count && !mayLeaveGaps) {
            send(argument.value(), count++, Operand.UNUSED, line);
        } else {
            mayLeaveGaps = true;
            send(argument.value(), position, code.text(argument.name()), line);
        }
    }

    private int positionOf(String name) {
        for (int i = 0; callee != null && i < callee.parameters().size(); i++) {
            Parameter parameter = callee.parameters().get(i);
            if (!parameter.variadic() && parameter.name().toString().equals(name)) {
                return i;
            }
        }
        return UNKNOWN;
    }

    private void send(Expr expr, int position, Operand name, int listLine) {
        boolean known = callee != null && position != UNKNOWN;
        Parameter parameter = known ? parameterAt(position) : null;
        boolean byRef = parameter != null && parameter.byRef();
        Operand value;
        Opcode opcode;
        if (!Shapes.isVariable(expr) || Shapes.isGlobals(expr) || Shapes.isNullsafe(expr)) {
            value = value(expr);
            boolean mayBeValue = byRef && parameter.prefersRef() && !value.is(OperandKind.CV);
            opcode = mayBeValue ? Opcode.SEND_VAL : forValue(value, known, byRef);
        } else if (known) {
            value = unit.fetches.fetch(expr, byRef ? Access.WRITE : Access.READ, byRef);
            opcode = byRef ? Opcode.SEND_REF : forValue(value, true, false);
        } else {
            value = plainVariable(expr, listLine);
            opcode = Opcode.SEND_VAR_EX;
            if (value == null) {
                emit(Opcode.CHECK_FUNC_ARG, Operand.UNUSED, position, name);
                value = unit.fetches.fetch(expr, Access.ARGUMENT, true);
                opcode = value.isConstant() ? Opcode.SEND_VAL_EX : Opcode.SEND_FUNC_ARG;
            }
        }
        emit(opcode, value, position, name);
    }

    private @Nullable Operand plainVariable(Expr expr, int listLine) {
        if (!(expr instanceof Expr.Variable)) {
            return null;
        }
        source.line = listLine;
        return Shapes.isThis(expr)
                ? unit.fetches.fetchThis(OperandKind.VAR)
                : unit.fetches.compiledVariable(expr, Access.READ);
    }

    private static Opcode forValue(Operand value, boolean known, boolean byRef) {
        if (value.is(OperandKind.VAR)) {
            return !known ? Opcode.SEND_VAR_NO_REF_EX : byRef ? Opcode.SEND_VAR_NO_REF : Opcode.SEND_VAR;
        }
        if (value.is(OperandKind.CV)) {
            return !known ? Opcode.SEND_VAR_EX : byRef ? Opcode.SEND_REF : Opcode.SEND_VAR;
        }
        // A value for a reference parameter is an error, which the checking opcode throws.
        return known && !byRef ? Opcode.SEND_VAL : Opcode.SEND_VAL_EX;
    }

    private @Nullable Parameter parameterAt(int position) {
        List<Parameter> parameters = callee.parameters();
        if (position < parameters.size()) {
            return parameters.get(position);
        }
        Parameter last = parameters.isEmpty() ? null : parameters.get(parameters.size() - 1);
        return last != null && last.variadic() ? last : null;
    }

    private void emit(Opcode opcode, Operand value, int position, Operand name) {
        code.emit(opcode, value, name).extended = name.isConstant() ? 0 : position;
    }
}
