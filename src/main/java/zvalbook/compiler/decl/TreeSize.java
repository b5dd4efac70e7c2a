package zvalbook.compiler.decl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ConstantTree;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Allocator;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;

/** Measures what is left of a constant expression after folding, as {@code zend_ast_tree_size} does. */
final class TreeSize extends Part<Unit> {
    private long nodeBytes;
    private long nameBytes;

    private TreeSize(Unit unit) {
        super(unit);
    }

    static ConstantTree of(Unit unit, Expr whole) {
        TreeSize size = new TreeSize(unit);
        Deque<Expr> waiting = new ArrayDeque<>(List.of(whole));
        while (!waiting.isEmpty()) {
            Expr written = waiting.pop();
            if (unit.folder.valueOf(written) != null) {
                size.nodeBytes += ConstantTree.LEAF_BYTES;
            } else {
                waiting.addAll(size.addNode(unit.folder.remainderOf(written)));
            }
        }
        return new ConstantTree(size.nodeBytes, size.nameBytes);
    }

    /** Returns the expressions below it. */
    private List<Expr> addNode(Expr expr) {
        List<Expr> children = Children.of(expr);
        if (expr instanceof Expr.ConstFetch fetch) {
            addName(Symbol.Kind.CONSTANT, fetch.name());
        } else if (expr instanceof Expr.ClassConstFetch fetch && fetch.classRef() instanceof Name owner) {
            nodeBytes += ConstantTree.nodeBytes(2);
            addName(Symbol.Kind.CLASS, owner);
        } else if (expr instanceof Expr.ArrayLiteral array) {
            nodeBytes += ConstantTree.nodeBytes(1 + array.items().size());
            for (Expr.ArrayItem item : array.items()) {
                nodeBytes += ConstantTree.nodeBytes(item.unpack() ? 1 : 2);
            }
        } else {
            nodeBytes += ConstantTree.nodeBytes(expr instanceof Expr.Ternary ? 3 : children.size());
        }
        if (memberOf(expr) instanceof Expr.StringLiteral member) {
            addLeaf(member.value());
            return children.subList(0, children.size() - 1);
        }
        return children;
    }

    private static @Nullable Expr memberOf(Expr expr) {
        if (expr instanceof Expr.ClassConstFetch fetch) {
            return fetch.name();
        }
        return expr instanceof Expr.PropertyFetch fetch ? fetch.name() : null;
    }

    /** An imported name is interned, and so takes nothing here. */
    private void addName(Symbol.Kind kind, Name name) {
        boolean imported =
                name.kind() == Name.Kind.UNQUALIFIED && source.names.imported(Symbol.of(kind, name.text())) != null;
        boolean relative = kind == Symbol.Kind.CLASS && ClassNames.fetchOf(name) != null;
        addLeaf(imported ? "" : relative ? name.text() : source.names.resolve(kind, name));
    }

    private void addLeaf(String name) {
        nodeBytes += ConstantTree.LEAF_BYTES;
        nameBytes += name.length() > 1 ? Allocator.roundedUp(PhpString.bytesFor(name.length())) : 0;
    }
}
