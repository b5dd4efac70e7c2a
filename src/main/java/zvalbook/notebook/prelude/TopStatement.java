package zvalbook.notebook.prelude;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.ast.Stmt;

/**
 * A top-level statement of a cell or a file.
 *
 * @param context the {@code declare}, {@code namespace} and {@code use} statements that are in force at it
 */
record TopStatement(List<Stmt> context, Stmt statement) {
    static List<TopStatement> allIn(Program program) {
        List<TopStatement> found = new ArrayList<>();
        collect(program.statements(), List.of(), found);
        return found;
    }

    /** Returns the context that the statements leave. */
    private static List<Stmt> collect(List<Stmt> statements, List<Stmt> outer, List<TopStatement> found) {
        List<Stmt> context = outer;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Namespace namespace) {
                List<Stmt> directives =
                        context.stream().filter(Stmt.Declare.class::isInstance).toList();
                context = with(directives, new Stmt.Namespace(namespace.name(), null, namespace.line()));
                if (namespace.body() != null) {
                    collect(namespace.body().statements(), context, found);
                }
            } else if (statement instanceof Stmt.Block block) {
                context = collect(block.statements(), context, found);
            } else if (statement instanceof Stmt.Use
                    || (statement instanceof Stmt.Declare declare && declare.body() == null)) {
                context = with(context, statement);
            } else if (!(statement instanceof Stmt.Nop)) {
                found.add(new TopStatement(context, statement));
            }
        }
        return context;
    }

    private static List<Stmt> with(List<Stmt> statements, Stmt last) {
        return Stream.concat(statements.stream(), Stream.of(last)).toList();
    }

    int line() {
        return statement.line();
    }

    /** A program of this statement alone, in which its names mean what they did. */
    Program alone() {
        return new Program(with(context, statement), List.of(), Map.of(), line());
    }
}
