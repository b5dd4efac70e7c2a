package zvalbook.compiler.stmt;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Selection;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.NumericString;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;

/** One switch statement. */
final class SwitchStatement extends Selection<StatementUnit> {
    private static final int MIN_INTEGER_CASES = 5;

    SwitchStatement(StatementUnit unit) {
        super(unit);
    }

    void compile(Stmt.Switch statement) {
        Operand subject = value(statement.subject());
        Jumps.Enclosure enclosure = unit.jumps.enter(Jumps.Kind.SWITCH, subject);
        Operand outcome = code.temporary(OperandKind.TMP);
        Label otherwise = new Label();
        Opcode tableOpcode = tableOpcode(statement.cases());
        if (tableOpcode != null) {
            code.setJumpTable(code.jump(tableOpcode, subject, otherwise), table);
        }
        // The comparisons are needed even so, for a subject of another type.
        List<Label> bodies = new ArrayList<>();
        for (Stmt.Case clause : statement.cases()) {
            if (clause.endsInSemicolon()) {
                source.line = clause.line();
                source.report(DeclarationMessages.semicolonAfterCase());
            }
            if (clause.value() != null) {
                bodies.add(compareCase(subject, clause.value(), outcome, tableOpcode != null));
            } else if (bodies.contains(otherwise)) {
                source.line = clause.line();
                throw error("Switch statements may only contain one default clause");
            } else {
                bodies.add(otherwise);
            }
        }
        code.jump(otherwise);
        for (int i = 0; i < bodies.size(); i++) {
            code.place(bodies.get(i));
            unit.statements.compile(statement.cases().get(i).body());
        }
        unit.jumps.leave();
        if (!bodies.contains(otherwise)) {
            otherwise.position = enclosure.end.position;
        }
        free(subject);
    }

    private @Nullable Opcode tableOpcode(List<Stmt.Case> cases) {
        Type common = null;
        for (Stmt.Case clause : cases) {
            if (clause.value() != null) {
                Value label = unit.folder.fold(clause.value());
                // A numeric string equals other spellings of its number, which a table would miss.
                boolean fits = label instanceof PhpInt
                        || (label instanceof PhpString text
                                && NumericString.parseWhole(source.evaluator, text) == null);
                if (!fits || (common != null && common != label.type())) {
                    return null;
                }
                common = label.type();
            }
        }
        if (common == Type.LONG) {
            return cases.size() >= MIN_INTEGER_CASES ? Opcode.SWITCH_LONG : null;
        }
        return common != null && cases.size() >= MIN_OTHER_CASES ? Opcode.SWITCH_STRING : null;
    }

    private Label compareCase(Operand subject, Expr label, Operand outcome, boolean hasTable) {
        Label body = new Label();
        Operand value = value(label);
        if (hasTable) {
            addToTable(value.value(), body);
        }
        if (subject.value() == Tag.TRUE || subject.value() == Tag.FALSE) {
            code.jump(subject.value() == Tag.TRUE ? Opcode.JMPNZ : Opcode.JMPZ, value, body);
        } else {
            compare(subject.isTemporary() ? Opcode.CASE : Opcode.IS_EQUAL, subject, value, outcome, body);
        }
        return body;
    }
}
