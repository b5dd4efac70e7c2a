package zvalbook.compiler;

import zvalbook.syntax.Expr;

/** A part of the compiler, at work on one {@link Unit}. */
abstract class Part {
    final Unit unit;
    final Compilation source;
    final Emitter code;

    Part(Unit unit) {
        this.unit = unit;
        this.source = unit.source;
        this.code = unit.code;
    }

    /** Compiles an expression for its value. */
    final Operand value(Expr expr) {
        return unit.expressions.compile(expr);
    }

    /** Compiles an expression that names something, so that a constant becomes an interned string. */
    final Operand name(Expr expr) {
        Operand name = value(expr);
        return name.isConstant() ? code.text(source.evaluator.toText(name.value())) : name;
    }

    final CompileError error(String message) {
        return source.error(message);
    }
}
