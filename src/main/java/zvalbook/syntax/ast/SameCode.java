package zvalbook.syntax.ast;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Compares two trees by what they say, and not by their layout, comments or place. */
public final class SameCode {
    private static final Set<String> IGNORED = Set.of("line", "endLine", "docComment");

    private final BiPredicate<Node, Node> meanTheSame;

    /** {@code meanTheSame} is asked of each pair of nodes, for what depends on their surroundings, as names do. */
    public SameCode(BiPredicate<Node, Node> meanTheSame) {
        this.meanTheSame = meanTheSame;
    }

    public boolean test(@Nullable Object left, @Nullable Object right) {
        if (left instanceof List<?> lefts && right instanceof List<?> rights) {
            return sameElements(lefts, rights);
        }
        if (left instanceof Record node && right != null && left.getClass() == right.getClass()) {
            return sameComponents(node, right) && (!(left instanceof Node a) || meanTheSame.test(a, (Node) right));
        }
        return Objects.equals(left, right);
    }

    private boolean sameElements(List<?> lefts, List<?> rights) {
        boolean same = lefts.size() == rights.size();
        for (int i = 0; same && i < lefts.size(); i++) {
            same = test(lefts.get(i), rights.get(i));
        }
        return same;
    }

    private boolean sameComponents(Record left, Object right) {
        for (RecordComponent component : left.getClass().getRecordComponents()) {
            if (!IGNORED.contains(component.getName()) && !test(read(component, left), read(component, right))) {
                return false;
            }
        }
        return true;
    }

    static @Nullable Object read(RecordComponent component, Object node) {
        try {
            return component.getAccessor().invoke(node);
        } catch (ReflectiveOperationException notPublic) {
            throw new IllegalStateException(notPublic);
        }
    }
}
