package zvalbook.syntax.print;

import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;

/** The statements of a {@link Printer}: those that can stand in a closure, each on lines of its own. */
final class StatementPrinter {
    private final Printer out;

    StatementPrinter(Printer out) {
        this.out = out;
    }

    void print(Stmt statement) {
        if (statement instanceof Stmt.Block block) {
            block.statements().forEach(this::print);
        } else if (statement instanceof Stmt.Echo echo) {
            echo.values().forEach(value -> line("echo ", value, ""));
        } else if (statement instanceof Stmt.InlineHtml html) {
            line("echo ", new Expr.StringLiteral(html.text(), html.line()), "");
        } else if (statement instanceof Stmt.Global global) {
            global.variables().forEach(variable -> line("global ", variable, ""));
        } else if (statement instanceof Stmt.Unset unset) {
            unset.variables().forEach(variable -> line("unset(", variable, ")"));
        } else if (statement instanceof Stmt.Static statics) {
            for (Stmt.StaticVar variable : statics.variables()) {
                out.indent().text("static $" + variable.name());
                out.optional(" = ", variable.initializer()).text(";\n");
            }
        } else if (!(statement instanceof Stmt.Nop)) {
            out.indent();
            if (!simple(statement)) {
                compound(statement);
            }
            out.text("\n");
        }
    }

    private void line(String before, Expr expr, String after) {
        out.indent().text(before).expr(expr).text(after + ";\n");
    }

    private boolean simple(Stmt statement) {
        if (statement instanceof Stmt.Expression expression) {
            out.expr(expression.expr()).text(";");
        } else if (statement instanceof Stmt.Return jump) {
            out.text("return").optional(" ", jump.value()).text(";");
        } else if (statement instanceof Stmt.Break jump) {
            out.text("break").optional(" ", jump.depth()).text(";");
        } else if (statement instanceof Stmt.Continue jump) {
            out.text("continue").optional(" ", jump.depth()).text(";");
        } else if (statement instanceof Stmt.Goto jump) {
            out.text("goto " + jump.label() + ";");
        } else if (statement instanceof Stmt.Label label) {
            out.text(label.name() + ":");
        } else {
            return false;
        }
        return true;
    }

    private void compound(Stmt statement) {
        if (statement instanceof Stmt.If conditional) {
            ifStatement(conditional);
        } else if (statement instanceof Stmt.While loop) {
            out.text("while (").expr(loop.condition()).text(")").body(loop.body());
        } else if (statement instanceof Stmt.DoWhile loop) {
            out.text("do").body(loop.body());
            out.text(" while (").expr(loop.condition()).text(");");
        } else if (statement instanceof Stmt.For loop) {
            out.text("for (").exprs(loop.init());
            out.text(loop.conditions().isEmpty() ? ";" : "; ").exprs(loop.conditions());
            out.text(loop.step().isEmpty() ? ";" : "; ").exprs(loop.step());
            out.text(")").body(loop.body());
        } else if (statement instanceof Stmt.Foreach loop) {
            out.text("foreach (").expr(loop.subject()).text(" as ");
            out.optional(loop.keyByRef() ? "&" : "", loop.key()).textIf(loop.key() != null, " => ");
            out.textIf(loop.byRef(), "&").expr(loop.value()).text(")").body(loop.body());
        } else if (statement instanceof Stmt.Switch choice) {
            out.text("switch (").expr(choice.subject()).text(")");
            out.braces(() -> choice.cases().forEach(this::switchCase));
        } else if (statement instanceof Stmt.Try attempt) {
            tryStatement(attempt);
        } else if (statement instanceof Stmt.Declare declare) {
            out.text("declare(");
            out.declarations.constants(declare.directives()).text(")");
            out.declarations.bodyOrSemicolon(declare.body());
        } else if (statement instanceof Stmt.FunctionDecl function) {
            out.declarations.function(function.name(), "", function.signature(), function.body());
        } else if (statement instanceof Stmt.ClassDecl declaration) {
            out.declarations.namedClass(declaration);
        } else {
            throw new IllegalArgumentException("Cannot stand in an expression: " + statement.getClass());
        }
    }

    private void ifStatement(Stmt.If conditional) {
        out.join(conditional.branches(), " else", branch -> {
            out.text("if (").expr(branch.condition()).text(")").body(branch.body());
        });
        if (conditional.otherwise() instanceof Stmt.If nested) {
            out.text(" else ");
            ifStatement(nested);
        } else if (conditional.otherwise() != null) {
            out.text(" else").body(conditional.otherwise());
        }
    }

    private void switchCase(Stmt.Case branch) {
        out.indent().textIf(branch.value() == null, "default").optional("case ", branch.value());
        out.text(":\n").deeper(() -> print(branch.body()));
    }

    private void tryStatement(Stmt.Try attempt) {
        out.text("try").body(attempt.body());
        for (Stmt.Catch handler : attempt.catches()) {
            out.text(" catch (").join(handler.types(), "|", out::expr);
            out.textIf(handler.variable() != null, " $" + handler.variable());
            out.text(")").body(handler.body());
        }
        if (attempt.finallyBody() != null) {
            out.text(" finally").body(attempt.finallyBody());
        }
    }
}
