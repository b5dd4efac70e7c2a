package zvalbook.syntax.ast;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The expressions directly inside an expression, in the order of the engine's tree. Bodies of functions are not. */
public final class Children {
    private final List<Expr> found = new ArrayList<>(2);

    private Children() {}

    public static List<Expr> of(Expr expr) {
        Children children = new Children();
        children.addOperands(expr);
        children.addLinks(expr);
        children.addLists(expr);
        return children.found;
    }

    private void addOperands(Expr expr) {
        if (expr instanceof Expr.Binary node) {
            add(node.left(), node.right());
        } else if (expr instanceof Expr.Unary node) {
            add(node.operand());
        } else if (expr instanceof Expr.Assign node) {
            add(node.target(), node.value());
        } else if (expr instanceof Expr.AssignRef node) {
            add(node.target(), node.source());
        } else if (expr instanceof Expr.AssignOp node) {
            add(node.target(), node.value());
        } else if (expr instanceof Expr.Cast node) {
            add(node.operand());
        } else if (expr instanceof Expr.Ternary node) {
            add(node.condition(), node.then(), node.otherwise());
        } else if (expr instanceof Expr.Instanceof node) {
            add(node.operand(), node.classRef());
        } else if (expr instanceof Expr.Isset node) {
            add(node.operand());
        } else if (expr instanceof Expr.Empty node) {
            add(node.operand());
        } else if (expr instanceof Expr.Include node) {
            add(node.operand());
        } else if (expr instanceof Expr.Print node) {
            add(node.operand());
        } else if (expr instanceof Expr.Throw node) {
            add(node.operand());
        } else if (expr instanceof Expr.Yield node) {
            add(node.value(), node.key());
        } else if (expr instanceof Expr.YieldFrom node) {
            add(node.operand());
        } else if (expr instanceof Expr.ShellExec node) {
            add(node.command());
        }
    }

    private void addLinks(Expr expr) {
        if (expr instanceof Expr.Variable node) {
            add(node.name());
        } else if (expr instanceof Expr.ArrayDimFetch node) {
            add(node.array(), node.dim());
        } else if (expr instanceof Expr.PropertyFetch node) {
            add(node.object(), node.name());
        } else if (expr instanceof Expr.StaticPropertyFetch node) {
            add(node.classRef(), node.name());
        } else if (expr instanceof Expr.ClassConstFetch node) {
            add(node.classRef(), node.name());
        } else if (expr instanceof Expr.ClassNameFetch node) {
            add(node.classRef());
        } else if (expr instanceof Expr.FuncCall node) {
            addCall(node.arguments(), node.callee());
        } else if (expr instanceof Expr.MethodCall node) {
            addCall(node.arguments(), node.object(), node.name());
        } else if (expr instanceof Expr.StaticCall node) {
            addCall(node.arguments(), node.classRef(), node.name());
        } else if (expr instanceof Expr.New node) {
            addCall(node.arguments(), node.classRef());
        } else if (expr instanceof Expr.NewAnonymous node) {
            addCall(node.arguments());
        }
    }

    private void addLists(Expr expr) {
        if (expr instanceof Expr.Interpolation node) {
            found.addAll(node.parts());
        } else if (expr instanceof Expr.ArrayLiteral node) {
            for (Expr.ArrayItem item : node.items()) {
                if (item != null) {
                    add(item.value(), item.key());
                }
            }
        } else if (expr instanceof Expr.Match node) {
            add(node.subject());
            for (Expr.MatchArm arm : node.arms()) {
                found.addAll(arm.conditions());
                add(arm.body());
            }
        }
    }

    private void addCall(Arguments arguments, NameOrExpr... callee) {
        add(callee);
        for (Argument argument : arguments.list()) {
            add(argument.value());
        }
    }

    private void add(@Nullable NameOrExpr... nodes) {
        for (NameOrExpr node : nodes) {
            if (node instanceof Expr child) {
                found.add(child);
            }
        }
    }
}
