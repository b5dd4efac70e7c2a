package zvalbook.compiler.expr;

import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.CompileError;
import zvalbook.compiler.emit.Emitter;
import zvalbook.compiler.emit.Operand;
import zvalbook.syntax.ast.Expr;

/** A part of the compiler, at work on one unit, of which it sees the layer {@code U}. */
public abstract class Part<U extends ExpressionUnit> {
    public final U unit;
    public final Compilation source;
    public final Emitter code;

    public Part(U unit) {
        this.unit = unit;
        this.source = unit.source;
        this.code = unit.code;
    }

    /** Compiles an expression for its value. */
    public final Operand value(Expr expr) {
        return unit.expressions.compile(expr);
    }

    /** Compiles an expression that names something, so that a constant becomes an interned string. */
    public final Operand name(Expr expr) {
        Operand name = value(expr);
        return name.isConstant() ? code.text(source.evaluator.toText(name.value())) : name;
    }

    public final CompileError error(String message) {
        return source.error(message);
    }
}
