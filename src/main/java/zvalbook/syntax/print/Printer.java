package zvalbook.syntax.print;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.NameOrExpr;
import zvalbook.syntax.ast.Stmt;

/** Prints an expression as the message of a failed {@code assert()} does. Like PHP's, the text may not parse again. */
public final class Printer {
    final ExpressionPrinter expressions = new ExpressionPrinter(this);
    final StatementPrinter statements = new StatementPrinter(this);
    final DeclarationPrinter declarations = new DeclarationPrinter(this);
    private final StringBuilder out = new StringBuilder();
    private int depth;

    /** Whether a string with control characters is written in double quotes, with escapes for them. */
    final boolean escapesControls;

    private Printer(boolean escapesControls) {
        this.escapesControls = escapesControls;
    }

    public static String print(Expr expr) {
        return print(expr, true);
    }

    public static String print(Expr expr, boolean escapesControls) {
        return new Printer(escapesControls).expr(expr).out.toString();
    }

    Printer text(String text) {
        out.append(text);
        return this;
    }

    Printer textIf(boolean condition, String text) {
        return condition ? text(text) : this;
    }

    Printer expr(NameOrExpr expr) {
        expressions.print(expr, 0);
        return this;
    }

    /** A prefix and an expression, or nothing without the expression. */
    Printer optional(String prefix, @Nullable NameOrExpr expr) {
        return expr == null ? this : text(prefix).expr(expr);
    }

    <T extends @Nullable Object> Printer join(List<T> items, String separator, Consumer<T> print) {
        for (int i = 0; i < items.size(); i++) {
            textIf(i > 0, separator);
            print.accept(items.get(i));
        }
        return this;
    }

    Printer exprs(List<? extends NameOrExpr> items) {
        return join(items, ", ", this::expr);
    }

    Printer indent() {
        return text("    ".repeat(depth));
    }

    /** Runs something that prints whole lines, one level deeper. */
    Printer deeper(Runnable lines) {
        depth++;
        lines.run();
        depth--;
        return this;
    }

    Printer braces(Runnable lines) {
        return text(" {\n").deeper(lines).indent().text("}");
    }

    Printer body(Stmt body) {
        return braces(() -> statements.print(body));
    }
}
