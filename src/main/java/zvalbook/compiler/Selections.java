package zvalbook.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.NumericString;
import zvalbook.syntax.Expr;
import zvalbook.syntax.Stmt;

/** switch and match: a row of comparisons, or a jump table where every case is a literal of a suitable type. */
final class Selections extends Part {
    private static final int MIN_INTEGER_CASES = 5;
    private static final int MIN_OTHER_CASES = 2;

    private final Map<Value, Label> table = new LinkedHashMap<>();

    Selections(Unit unit) {
        super(unit);
    }

    void switchStatement(Stmt.Switch statement) {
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
                source.deprecated(
                        "Case statements followed by a semicolon (;) are deprecated, use a colon (:) instead");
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

    private void compare(Opcode comparison, Operand subject, Operand value, Operand outcome, Label body) {
        code.setResult(code.emit(comparison, subject, value), outcome);
        code.jump(Opcode.JMPNZ, outcome, body);
    }

    private void addToTable(Value key, Label body) {
        table.putIfAbsent(key instanceof PhpString ? source.heap.intern(key.toString()) : key, body);
    }

    Operand match(Expr.Match match) {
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
            Instruction copy = code.emit(Opcode.QM_ASSIGN, value(arms.get(i).body()));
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

    private void free(Operand subject) {
        if (subject.isTemporary()) {
            code.emit(Opcode.FREE, subject);
        }
    }
}
