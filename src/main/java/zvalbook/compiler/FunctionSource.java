package zvalbook.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.syntax.Expr;
import zvalbook.syntax.Modifiers;
import zvalbook.syntax.Node;
import zvalbook.syntax.Signature;

/**
 * A function, method, closure or arrow function as written, in one form.
 *
 * @param body a statement, an arrow function's expression, or null for an abstract method or a builtin
 * @param captures those of the use list, or those that an arrow function implies
 */
record FunctionSource(
        Scope scope,
        Modifiers modifiers,
        Signature signature,
        @Nullable Node body,
        List<Expr.ClosureUse> captures,
        int line,
        int endLine) {

    int captureFlags(Expr.ClosureUse capture) {
        if (body instanceof Expr) {
            return Instruction.IMPLICIT;
        }
        return capture.byRef() ? Instruction.BY_REF : 0;
    }
}
