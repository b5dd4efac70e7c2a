package zvalbook.syntax.ast;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists a node and all that is inside it, in the order of the source. */
public final class Subtrees {
    private Subtrees() {}

    /** A node that {@code isOpaque} is listed without its contents. */
    public static List<Node> of(Node root, Predicate<Node> isOpaque) {
        List<Node> found = new ArrayList<>();
        add(root, isOpaque, found);
        return found;
    }

    private static void add(@Nullable Object part, Predicate<Node> isOpaque, List<Node> found) {
        if (part instanceof Node node) {
            found.add(node);
            if (isOpaque.test(node)) {
                return;
            }
        }
        if (part instanceof List<?> list) {
            list.forEach(element -> add(element, isOpaque, found));
        } else if (part instanceof Record parts) {
            for (RecordComponent component : parts.getClass().getRecordComponents()) {
                add(SameCode.read(component, parts), isOpaque, found);
            }
        }
    }
}
