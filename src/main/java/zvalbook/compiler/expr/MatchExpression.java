package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Expr;

/** One match expression. */
final class MatchExpression extends Selection<ExpressionUnit> {
    MatchExpression(ExpressionUnit unit) {
        super(unit);
    }

    Operand compile(Expr.Match match) {
        Operand subject = value(match.subject());
        Operand outcome = code.temporary(OperandKind.TMP);
        boolean hasTable = fitsTable(match.arms());
        boolean hasDefault = hasDefault(match.arms());
        Label otherwise = new Label();
        List<Label> bodies = new ArrayList<>();
        for (Expr.MatchArm arm : match.arms()) {
            Label body = arm.conditions().isEmpty() ? otherwise : new Label();
            bodies.add(body);
            for (Expr condition : arm.conditions()) {
                if (hasTable) {
                    addToTable(unit.folder.fold(condition), body);
                } else {
                    Opcode comparison = subject.isTemporary() ? Opcode.CASE_STRICT : Opcode.IS_IDENTICAL;
                    compare(comparison, subject, value(condition), outcome, body);
                }
            }
        }
        if (hasTable) {
            code.setJumpTable(code.jump(Opcode.MATCH, subject, otherwise), table);
        } else {
            code.jump(otherwise);
        }
        if (!hasDefault) {
            code.place(otherwise);
            code.emit(Opcode.MATCH_ERROR, subject);
        }
        Operand result = arms(match.arms(), bodies);
        free(subject);
        return result;
    }

    private Operand arms(List<Expr.MatchArm> arms, List<Label> bodies) {
        Label end = new Label();
        Operand result = Operand.NULL;
        for (int i = 0; i < arms.size(); i++) {
            code.place(bodies.get(i));
            int first = code.instructions.size();
            Instruction copy = code.emit(Opcode.QM_ASSIGN, value(arms.get(i).body()));
            code.markStatement(first, arms.get(i).line());
            result = code.setResult(copy, i == 0 ? code.temporary(OperandKind.TMP) : result);
            code.jump(end);
        }
        code.place(end);
        return result;
    }

    private boolean fitsTable(List<Expr.MatchArm> arms) {
        int count = 0;
        for (Expr.MatchArm arm : arms) {
            for (Expr condition : arm.conditions()) {
                Value label = unit.folder.fold(condition);
                if (!(label instanceof PhpInt || label instanceof PhpString)) {
                    return false;
                }
                count++;
            }
        }
        return count >= MIN_OTHER_CASES;
    }

    private boolean hasDefault(List<Expr.MatchArm> arms) {
        boolean found = false;
        for (Expr.MatchArm arm : arms) {
            if (arm.conditions().isEmpty()) {
                if (found) {
                    source.line = arm.line();
                    throw error("Match expressions may only contain one default arm");
                }
                found = true;
            }
        }
        return found;
    }
}
