package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.UnaryOperator;

/** Assignment in all its forms. The last fetch of the target is usually rewritten into the assignment itself. */
public final class Assignments extends Part<ExpressionUnit> {
    Assignments(ExpressionUnit unit) {
        super(unit);
    }

    void checkWritable(Expr target) {
        if (target instanceof Expr.MethodCall || target instanceof Expr.StaticCall) {
            throw error("Can't use method return value in write context");
        } else if (Shapes.isCall(target)) {
            throw error("Can't use function return value in write context");
        } else if (Shapes.isNullsafe(target)) {
            throw error("Can't use nullsafe operator in write context");
        } else if (Shapes.isGlobals(target)) {
            throw error("$GLOBALS can only be modified using the $GLOBALS[$name] = $value syntax");
        }
    }

    private void checkAssignable(Expr target) {
        if (Shapes.isThis(target)) {
            throw error("Cannot re-assign $this");
        }
        checkWritable(target);
    }

    Operand assign(Expr target, Expr expr) {
        if (target instanceof Expr.ArrayLiteral pattern) {
            return new Destructuring(unit).assign(pattern, expr);
        }
        checkAssignable(target);
        List<Instruction> delayed = new ArrayList<>(2);
        Operand place = unit.fetches.prepare(target, Access.WRITE, false, delayed);
        Operand value = valueFor(target, expr);
        unit.fetches.flush(delayed);
        if (!(target instanceof Expr.StaticPropertyFetch)) {
            source.line = target.line();
        }
        return store(target, place, value);
    }

    /** Assigns a value that has been computed, as a statement. */
    public void assign(Expr target, Operand value, boolean byRef) {
        Expr standIn = unit.expressions.standIn(value);
        source.line = target.line();
        unit.expressions.discard(byRef ? bind(target, standIn) : assign(target, standIn));
    }

    private Operand store(Expr target, Operand place, Operand value) {
        if (isWholeVariable(target)) {
            return code.compute(Opcode.ASSIGN, place, value);
        }
        return rewriteFetch(target, value, Opcode.ASSIGN_DIM, Opcode.ASSIGN_OBJ, Opcode.ASSIGN_STATIC_PROP);
    }

    private static boolean isWholeVariable(Expr target) {
        return target instanceof Expr.Variable || Shapes.isGlobalByName(target);
    }

    private Operand rewriteFetch(Expr target, Operand value, Opcode onElement, Opcode onProperty, Opcode onStatic) {
        Instruction instruction = code.last();
        if (target instanceof Expr.StaticPropertyFetch) {
            instruction.opcode = onStatic;
        } else {
            instruction.opcode = target instanceof Expr.ArrayDimFetch ? onElement : onProperty;
            instruction.line = source.line;
        }
        instruction.resultKind = OperandKind.TMP;
        code.setData(instruction, value);
        return Operand.resultOf(instruction);
    }

    /** In {@code $a[0] = $a} the right side must be copied before the left is separated. */
    private Operand valueFor(Expr target, Expr expr) {
        String name = Shapes.variableName(expr);
        if (name != null && target instanceof Expr.ArrayDimFetch) {
            Expr base = target;
            while (base != null && !(base instanceof Expr.Variable) && Shapes.isVariable(base)) {
                base = Shapes.previousLink(base);
            }
            if (base != null && name.equals(Shapes.variableName(base))) {
                return unit.fetches.copyOf(expr);
            }
        }
        return value(expr);
    }

    Operand bind(Expr target, Expr origin) {
        checkAssignable(target);
        unit.fetches.checkNotNullsafe(origin);
        if (Shapes.isGlobals(origin)) {
            throw error("Cannot acquire reference to $GLOBALS");
        }
        List<Instruction> delayed = new ArrayList<>(2);
        Operand place = unit.fetches.prepare(target, Access.WRITE, true, delayed);
        Operand reference = unit.fetches.fetch(origin, Access.WRITE, true);
        boolean isCall = Shapes.isCall(origin);
        if (isCall) {
            unit.fetches.checkIsRealCall(reference);
        }
        // Fetching the target may move the array that the source points into.
        if (Shapes.variableName(target) == null && !Expressions.isStandIn(origin) && !reference.is(OperandKind.CV)) {
            reference = code.makeRef(reference);
        }
        Instruction bind = unit.fetches.flush(delayed);
        if (target instanceof Expr.PropertyFetch || target instanceof Expr.StaticPropertyFetch) {
            bind.opcode = target instanceof Expr.PropertyFetch ? Opcode.ASSIGN_OBJ_REF : Opcode.ASSIGN_STATIC_PROP_REF;
            code.setData(bind, reference);
        } else {
            bind = code.emit(Opcode.ASSIGN_REF, place, reference);
            code.result(bind, OperandKind.VAR);
        }
        bind.extended = isCall ? Instruction.RETURNS_FUNCTION : 0;
        return Operand.resultOf(bind);
    }

    Operand compound(Expr.AssignOp assign) {
        Expr target = assign.target();
        if (assign.operator() == BinaryOperator.COALESCE) {
            return assignIfNull(target, assign.value());
        }
        checkWritable(target);
        Opcode operation = Operators.opcodeOf(assign.operator());
        List<Instruction> delayed = new ArrayList<>(2);
        Operand place = unit.fetches.prepare(target, Access.READ_WRITE, false, delayed);
        Operand value = valueFor(target, assign.value());
        unit.fetches.flush(delayed);
        Operand result;
        if (isWholeVariable(target)) {
            result = code.compute(Opcode.ASSIGN_OP, place, value);
        } else {
            if (!(target instanceof Expr.StaticPropertyFetch)) {
                source.line = target.line();
            }
            result = rewriteFetch(
                    target, value, Opcode.ASSIGN_DIM_OP, Opcode.ASSIGN_OBJ_OP, Opcode.ASSIGN_STATIC_PROP_OP);
        }
        if (target instanceof Expr.StaticPropertyFetch) {
            code.last().extended = operation.ordinal();
        } else {
            code.last().detail = operation;
        }
        return result;
    }

    /** The target is fetched twice, to read and to write, but its offsets and calls must run only once. */
    private Operand assignIfNull(Expr target, Expr expr) {
        checkWritable(target);
        checkAssignable(target);
        unit.expressions.startCopying();
        Operand present = unit.fetches.fetch(target, Access.QUIET, false);
        List<Expressions.Copy> copies = unit.expressions.stopCopying();
        Label found = new Label();
        Operand result = code.result(code.jump(Opcode.COALESCE, present, found), OperandKind.TMP);
        Operand value = valueFor(target, expr);
        unit.expressions.reuse(copies);
        Operand place = unit.fetches.fetch(target, Access.WRITE, false);
        code.setResult(code.emit(Opcode.QM_ASSIGN, store(target, place, value)), result);

        List<Operand> unused = new ArrayList<>();
        for (Expressions.Copy copy : copies) {
            if (copy.value().isTemporary()) {
                unused.add(copy.value());
            }
        }
        Label end = new Label();
        if (!unused.isEmpty()) {
            code.jump(end);
        }
        code.place(found);
        for (Operand copy : unused) {
            code.emit(Opcode.FREE, copy);
        }
        code.place(end);
        return result;
    }

    /** {@code ++} and {@code --}. */
    Operand step(UnaryOperator operator, Expr target) {
        checkWritable(target);
        Operand place = unit.fetches.fetch(target, Access.READ_WRITE, false);
        if (target instanceof Expr.PropertyFetch || target instanceof Expr.StaticPropertyFetch) {
            Instruction step = code.last();
            step.opcode = target instanceof Expr.PropertyFetch
                    ? choose(operator, Opcode.PRE_INC_OBJ, Opcode.PRE_DEC_OBJ, Opcode.POST_INC_OBJ, Opcode.POST_DEC_OBJ)
                    : choose(
                            operator,
                            Opcode.PRE_INC_STATIC_PROP,
                            Opcode.PRE_DEC_STATIC_PROP,
                            Opcode.POST_INC_STATIC_PROP,
                            Opcode.POST_DEC_STATIC_PROP);
            step.resultKind = OperandKind.TMP;
            return Operand.resultOf(step);
        }
        if (!isWholeVariable(target)) {
            code.last().extended = Instruction.INC_DEC;
        }
        return code.compute(choose(operator, Opcode.PRE_INC, Opcode.PRE_DEC, Opcode.POST_INC, Opcode.POST_DEC), place);
    }

    private static Opcode choose(UnaryOperator operator, Opcode preInc, Opcode preDec, Opcode postInc, Opcode postDec) {
        return switch (operator) {
            case PRE_INCREMENT -> preInc;
            case PRE_DECREMENT -> preDec;
            case POST_INCREMENT -> postInc;
            default -> postDec;
        };
    }
}
