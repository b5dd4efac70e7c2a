package zvalbook.compiler.stmt;

import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.expr.ExpressionUnit;
import zvalbook.syntax.ast.Stmt;

/** A unit as its statements see it. */
public abstract class StatementUnit extends ExpressionUnit {
    public final Statements statements;
    public final Jumps jumps;
    public final StaticVariables statics;

    @SuppressWarnings("this-escape")
    public StatementUnit(Compilation source, Scope scope, boolean isInitializer) {
        super(source, scope, isInitializer);
        statements = new Statements(this);
        jumps = new Jumps(this);
        statics = new StaticVariables(this);
    }

    /** A declaration below the top level, which takes effect when it is run. */
    protected abstract void declare(Stmt.FunctionDecl function);

    protected abstract void declare(Stmt.ClassDecl type);
}
