package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.syntax.ast.Expr;

/**
 * A <em>chain</em> is a row of elements, properties and method calls such as {@code $a?->b()[0]->c}. A {@code ?->} on
 * null skips all the rest of it, so its jump has no target until the outermost link has been compiled.
 */
final class NullsafeChains extends Part<ExpressionUnit> {
    /** The JMP_NULLs of the chains that are still open. */
    private final List<Instruction> nullJumps = new ArrayList<>();

    NullsafeChains(ExpressionUnit unit) {
        super(unit);
    }

    /** A mark to take before compiling a chain, and to hand to {@link #close} after it. */
    int open() {
        return nullJumps.size();
    }

    boolean skipsSince(int mark) {
        return nullJumps.size() > mark;
    }

    void jumpIfNull(Operand object, Access access) {
        Instruction jump = code.emit(Opcode.JMP_NULL, object);
        jump.extended = access == Access.QUIET ? Instruction.QUIET : 0;
        nullJumps.add(jump);
    }

    /** Ends a chain: its JMP_NULLs land here, and put their value where the chain's result is. */
    Operand close(int mark, Operand result, Expr chain) {
        while (skipsSince(mark)) {
            Instruction jump = nullJumps.remove(nullJumps.size() - 1);
            code.setResult(code.aim(jump, code.place(new Label())), result);
            if (chain instanceof Expr.Isset) {
                jump.extended |= Instruction.ISSET;
            } else if (chain instanceof Expr.Empty) {
                jump.extended |= Instruction.EMPTY;
            }
        }
        return result;
    }
}
