package zvalbook.compiler.stmt;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Expr;

/** Return statements, written and implied, with the check of the return type. */
public final class Returns extends Part<StatementUnit> {
    public Returns(StatementUnit unit) {
        super(unit);
    }

    void compile(@Nullable Expr expr) {
        // In a generator the ampersand is about what it yields.
        boolean byRef = unit.returnsRef && !unit.isGenerator;
        Operand result = Operand.NULL;
        if (expr != null) {
            result = byRef && Shapes.isVariable(expr) ? unit.fetches.reference(expr) : value(expr);
        }
        // A finally block must not change the result by assigning to its variable.
        if ((result.is(OperandKind.CV) || (byRef && result.is(OperandKind.VAR))) && unit.jumps.isGuarded()) {
            result = byRef ? code.makeRef(result) : code.compute(Opcode.QM_ASSIGN, result);
        }
        result = checkType(result, expr != null);
        int before = code.position();
        unit.jumps.leaveAll(result);
        if (byRef && code.position() != before) {
            result = checkType(result, expr != null);
        }
        Instruction exit = emitReturn(result);
        if (byRef && expr != null) {
            if (Shapes.isCall(expr)) {
                exit.extended = Instruction.RETURNS_FUNCTION;
            } else if (!Shapes.isVariable(expr)) {
                exit.extended = Instruction.RETURNS_VALUE;
            }
        }
    }

    /** The return at the end of the code. */
    public void implied(Value result) {
        DeclaredType type = unit.isGenerator ? null : unit.returnType;
        if (type != null && type.has(DeclaredType.NEVER)) {
            code.emit(Opcode.VERIFY_NEVER_TYPE);
            return;
        }
        if (type != null && !type.has(DeclaredType.VOID)) {
            code.emit(Opcode.VERIFY_RETURN_TYPE);
        }
        emitReturn(Operand.constant(result));
    }

    private Instruction emitReturn(Operand result) {
        if (unit.isGenerator) {
            return code.emit(Opcode.GENERATOR_RETURN, result);
        }
        return code.emit(unit.returnsRef ? Opcode.RETURN_BY_REF : Opcode.RETURN, result);
    }

    private Operand checkType(Operand result, boolean isWritten) {
        DeclaredType type = unit.returnType;
        if (type == null || unit.isGenerator) {
            return result;
        }
        String what = unit.scope.owner() != null ? "method" : "function";
        if (type.has(DeclaredType.NEVER)) {
            throw error("A never-returning " + what + " must not return");
        }
        if (type.has(DeclaredType.VOID)) {
            if (isWritten) {
                String hint =
                        result.value() == Tag.NULL ? " (did you mean \"return;\" instead of \"return null;\"?)" : "";
                throw error("A void " + what + " must not return a value" + hint);
            }
            return result;
        }
        if (!isWritten) {
            String hint = type.allows(Type.NULL) ? " (did you mean \"return null;\" instead of \"return;\"?)" : "";
            throw error("A " + what + " with return type must return a value" + hint);
        }
        if (type.mask() == DeclaredType.MIXED
                || (result.isConstant() && type.allows(result.value().type()))) {
            return result;
        }
        Instruction check = code.emit(Opcode.VERIFY_RETURN_TYPE, result);
        return result.isConstant() ? code.result(check, OperandKind.TMP) : result;
    }
}
