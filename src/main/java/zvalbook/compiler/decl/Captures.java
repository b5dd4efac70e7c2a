package zvalbook.compiler.decl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import zvalbook.compiler.expr.Shapes;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Param;

/** Finds the variables that an arrow function takes from its surroundings: all that it names, but its parameters. */
final class Captures {
    private Captures() {}

    static List<Expr.ClosureUse> of(Expr.ArrowFunction arrow) {
        Set<String> names = new LinkedHashSet<>();
        Deque<Expr> waiting = new ArrayDeque<>();
        waiting.push(arrow.body());
        while (!waiting.isEmpty()) {
            Expr expr = waiting.pop();
            if (expr instanceof Expr.Variable variable && variable.literalName() != null) {
                names.add(variable.literalName());
            } else if (expr instanceof Expr.ArrowFunction inner) {
                waiting.push(inner.body());
            } else if (expr instanceof Expr.Closure inner) {
                for (Expr.ClosureUse use : inner.uses()) {
                    names.add(use.name());
                }
            } else {
                List<Expr> children = Children.of(expr);
                for (int i = children.size() - 1; i >= 0; i--) {
                    waiting.push(children.get(i));
                }
            }
        }
        for (Param param : arrow.signature().params()) {
            names.remove(param.name());
        }
        List<Expr.ClosureUse> uses = new ArrayList<>();
        for (String name : names) {
            if (!name.equals("this") && !Shapes.isSuperglobal(name)) {
                uses.add(new Expr.ClosureUse(name, false, arrow.line()));
            }
        }
        return uses;
    }
}
