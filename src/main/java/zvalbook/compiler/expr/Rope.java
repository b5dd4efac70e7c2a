package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;

/** Builds one string from parts, which wait in adjacent temporaries so that the result is allocated once. */
final class Rope extends Part<ExpressionUnit> {
    /** The engine packs two string pointers into each of its slots. */
    private static final int ENGINE_PARTS_PER_SLOT = 2;

    private final List<Instruction> steps = new ArrayList<>();
    private Operand firstPart = Operand.UNUSED;

    Rope(ExpressionUnit unit) {
        super(unit);
    }

    Operand interpolate(Expr.Interpolation interpolation) {
        for (Expr part : interpolation.parts()) {
            warnOfDollarBrace(part);
            Operand value = value(part);
            if (!(value.value() instanceof PhpString text && text.isEmpty())) {
                add(value);
            }
        }
        return finish();
    }

    private void warnOfDollarBrace(Expr part) {
        Expr.DollarBrace form = Expr.DollarBrace.NONE;
        if (part instanceof Expr.Variable variable) {
            form = variable.dollarBrace();
        } else if (part instanceof Expr.ArrayDimFetch element) {
            form = element.dollarBrace();
        }
        if (form != Expr.DollarBrace.NONE) {
            source.report(
                    form == Expr.DollarBrace.NAME
                            ? DeclarationMessages.dollarBraceName()
                            : DeclarationMessages.dollarBraceExpression());
        }
    }

    void add(Operand part) {
        if (steps.isEmpty()) {
            firstPart = part;
        }
        Instruction step = code.emit(steps.isEmpty() ? Opcode.ROPE_INIT : Opcode.ROPE_ADD, Operand.UNUSED, part);
        step.extended = steps.size();
        steps.add(step);
    }

    /** Fewer than three parts need no rope after all. */
    Operand finish() {
        if (steps.isEmpty()) {
            return Operand.constant(PhpString.EMPTY);
        }
        Instruction first = steps.get(0);
        Instruction last = steps.get(steps.size() - 1);
        if (steps.size() > 2) {
            return join(last);
        }
        if (first == last && firstPart.isConstant()) {
            code.erase(first);
            return firstPart;
        }
        last.kind1 = first.kind2;
        last.op1 = first.op2;
        last.extended = 0;
        if (first == last) {
            last.opcode = Opcode.CAST;
            last.detail = new Detail.Cast(Type.STRING);
            last.kind2 = OperandKind.UNUSED;
        } else {
            last.opcode = Opcode.FAST_CONCAT;
            code.erase(first);
        }
        return code.result(last, OperandKind.TMP);
    }

    private Operand join(Instruction last) {
        last.opcode = Opcode.ROPE_END;
        Operand result = code.result(last, OperandKind.TMP);
        Operand parts = code.temporaries(steps.size(), (steps.size() + 1) / ENGINE_PARTS_PER_SLOT);
        for (Instruction step : steps) {
            if (step.opcode != Opcode.ROPE_INIT) {
                code.setFirst(step, parts);
            }
            if (step != last) {
                code.setResult(step, parts);
            }
        }
        return result;
    }
}
