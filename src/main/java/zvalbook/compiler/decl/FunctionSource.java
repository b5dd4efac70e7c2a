package zvalbook.compiler.decl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.context.Scope;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Signature;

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
