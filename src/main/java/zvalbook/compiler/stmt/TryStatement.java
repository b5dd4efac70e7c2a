package zvalbook.compiler.stmt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.TryRegion;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.compiler.expr.Part;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Stmt;

/** One try statement. A finally block is a subroutine, which every way out of the statement calls with FAST_CALL. */
final class TryStatement extends Part<StatementUnit> {
    private final Label afterCatches = new Label();

    TryStatement(StatementUnit unit) {
        super(unit);
    }

    void compile(Stmt.Try statement) {
        Stmt.Block finallyBody = statement.finallyBody();
        if (statement.catches().isEmpty() && finallyBody == null) {
            throw error("Cannot use try without catch or finally");
        }
        // A label just before the statement must not count as inside it.
        if (unit.jumps.isAtLabel()) {
            code.emit(Opcode.NOP);
        }
        int region = code.tryRegions.size();
        code.tryRegions.add(null);
        int tryStart = code.position();
        Jumps.Enclosure guarded =
                finallyBody == null ? null : unit.jumps.enter(Jumps.Kind.GUARDED, code.temporary(OperandKind.TMP));
        int firstTemporary = code.temporaries;

        unit.statements.compile(statement.body());
        int catchStart = catches(statement.catches());
        if (guarded == null) {
            code.tryRegions.set(region, new TryRegion(tryStart, catchStart, 0, 0, Instruction.NO_SLOT, firstTemporary));
            return;
        }
        unit.jumps.leave();
        finallyBlock(finallyBody, guarded);
        code.tryRegions.set(
                region,
                new TryRegion(
                        tryStart,
                        catchStart,
                        guarded.end.position,
                        code.position() - 1,
                        guarded.held.index(),
                        firstTemporary));
    }

    /** Returns the position of the first CATCH, or 0. */
    private int catches(List<Stmt.Catch> catches) {
        int start = catches.isEmpty() ? 0 : code.position() + 1;
        Instruction previous = null;
        for (Stmt.Catch clause : catches) {
            code.jump(afterCatches);
            source.line = clause.line();
            Label body = new Label();
            for (int i = 0; i < clause.types().size(); i++) {
                if (i > 0) {
                    code.jump(body);
                }
                if (previous != null) {
                    code.aim(previous, code.place(new Label()));
                }
                previous = catchOne(clause.types().get(i), clause.variable());
            }
            code.place(body);
            unit.statements.compile(clause.body());
        }
        code.place(afterCatches);
        return start;
    }

    private Instruction catchOne(Name type, @Nullable String variable) {
        if (ClassNames.fetchOf(type) != null) {
            throw error("Bad class name in the catch statement");
        }
        Instruction test = code.emit(Opcode.CATCH, code.text(unit.classNames.resolve(type)));
        if ("this".equals(variable)) {
            throw error("Cannot re-assign $this");
        }
        if (variable != null) {
            code.setResult(test, code.variable(variable));
        }
        return test;
    }

    private void finallyBlock(Stmt.Block body, Jumps.Enclosure guarded) {
        unit.jumps.enter(Jumps.Kind.FINALLY, guarded.held);
        source.line = body.line();
        Label end = new Label();
        code.setResult(code.jump(Opcode.FAST_CALL, Operand.UNUSED, guarded.end), guarded.held);
        code.jump(end);
        code.place(guarded.end);
        unit.statements.compile(body);
        code.emit(Opcode.FAST_RET, guarded.held);
        code.place(end);
        unit.jumps.leave();
    }
}
