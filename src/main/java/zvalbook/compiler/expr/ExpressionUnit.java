package zvalbook.compiler.expr;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.emit.Emitter;
import zvalbook.compiler.emit.Operand;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;

/**
 * One script, function or constant expression while it is compiled, as its expressions see it. Their compilers reach
 * each other through it. The layers above add statements, and the declarations that an expression can hold.
 */
public abstract class ExpressionUnit {
    public final Compilation source;
    public final Scope scope;
    /** A constant expression is no op_array to the engine, so its strings are not interned nor its arrays presized. */
    public final boolean isInitializer;

    public final Emitter code;
    public final ConstantFolder folder;
    public final Expressions expressions;
    final NullsafeChains chains;
    final Operators operators;
    public final Fetches fetches;
    public final Assignments assignments;
    final Calls calls;
    public final ClassNames classNames;

    public boolean returnsRef;
    public boolean isGenerator;
    public boolean usesThis;

    public @Nullable DeclaredType returnType;

    /** False in a parameter's default, where the engine leaves constants for Reflection to name. */
    public boolean inlinesConstants = true;

    // The parts only keep this unit, and use it later.
    @SuppressWarnings("this-escape")
    public ExpressionUnit(Compilation source, Scope scope, boolean isInitializer) {
        this.source = source;
        this.scope = scope;
        this.isInitializer = isInitializer;
        code = new Emitter(source, !isInitializer);
        folder = new ConstantFolder(this);
        expressions = new Expressions(this);
        chains = new NullsafeChains(this);
        operators = new Operators(this);
        fetches = new Fetches(this);
        assignments = new Assignments(this);
        calls = new Calls(this);
        classNames = new ClassNames(this);
    }

    protected abstract Operand closure(Expr.Closure closure);

    protected abstract Operand arrowFunction(Expr.ArrowFunction arrow);

    protected abstract Operand anonymousClass(Stmt.ClassDecl written);
}
