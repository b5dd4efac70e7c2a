package zvalbook.operators;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.OperatorMessages;

/**
 * Compares two arrays or two objects member by member. The pairs that it is inside of form a list on the Java heap, so
 * nesting of any depth is safe, and the left one of each is marked so that a cycle is noticed.
 */
final class ContainerComparison {
    private final Host host;
    private final boolean strict;
    private @Nullable Pair innermost;

    private static final class Pair {
        final Container left;
        final Container right;
        final @Nullable Pair outer;
        int leftPosition;
        int rightPosition;

        Pair(Container left, Container right, @Nullable Pair outer) {
            this.left = left;
            this.right = right;
            this.outer = outer;
        }
    }

    /** A strict comparison is {@code ===}: it wants the same keys in the same order, and only tells equal from not. */
    ContainerComparison(Host host, boolean strict) {
        this.host = host;
        this.strict = strict;
    }

    int compare(Container left, Container right) {
        try {
            int order = visit(left, right);
            while (order == 0 && innermost != null) {
                host.pollInterrupt();
                order = innermost.left instanceof PhpArray ? nextElement(innermost) : nextProperty(innermost);
            }
            return order;
        } finally {
            while (innermost != null) {
                leave();
            }
        }
    }

    /** Returns the order of two values, or 0 after entering them if that depends on their members. */
    private int visit(Value left, Value right) {
        if (left instanceof PhpArray a && right instanceof PhpArray b) {
            if (a == b) {
                return 0;
            }
            enter(a, b);
            return Integer.compare(a.count(), b.count());
        }
        if (strict) {
            return Comparison.identical(host, left, right) ? 0 : Comparison.UNCOMPARABLE;
        }
        if (left instanceof PhpObject a && right instanceof PhpObject b) {
            return a == b ? 0 : visitObjects(a, b);
        }
        return Comparison.compare(host, left, right);
    }

    private int visitObjects(PhpObject left, PhpObject right) {
        OperandHandlers ofLeft = host.handlersOf(left);
        OptionalInt byClass = ofLeft.compare(left, right);
        if (byClass.isPresent()) {
            return byClass.getAsInt();
        }
        if (left.layout() != right.layout()) {
            return Comparison.UNCOMPARABLE;
        }
        OperandHandlers ofRight = host.handlersOf(right);
        if (ofLeft.usesPropertyTable() || ofRight.usesPropertyTable()) {
            // The engine builds the missing table, and it stays: comparing can make an object larger.
            enter(left, right);
            innermost.leftPosition = left.layout().slotCount();
            return visit(ofLeft.properties(), ofRight.properties());
        }
        if (left.layout().slotCount() > 0) {
            enter(left, right);
        }
        return 0;
    }

    private int nextElement(Pair pair) {
        PhpArray left = (PhpArray) pair.left;
        PhpArray right = (PhpArray) pair.right;
        int position = left.firstFrom(pair.leftPosition);
        if (position == PhpArray.NONE) {
            leave();
            return 0;
        }
        int match = right.find(left.keyAt(position));
        if (match == PhpArray.NONE || (strict && match != right.firstFrom(pair.rightPosition))) {
            return Comparison.UNCOMPARABLE;
        }
        pair.leftPosition = position + 1;
        pair.rightPosition = match + 1;
        Value a = left.resolvedAt(position);
        Value b = right.resolvedAt(match);
        return a == null || b == null ? Boolean.compare(a != null, b != null) : visit(a.deref(), b.deref());
    }

    private int nextProperty(Pair pair) {
        int slot = pair.leftPosition++;
        if (slot == ((PhpObject) pair.left).layout().slotCount()) {
            leave();
            return 0;
        }
        Value a = pair.left.valueAt(slot);
        Value b = pair.right.valueAt(slot);
        if (a == null || b == null) {
            return a == null && b == null ? 0 : Comparison.UNCOMPARABLE;
        }
        return visit(a.deref(), b.deref());
    }

    /** Both sides are held, since __toString or an error handler may drop them meanwhile. */
    private void enter(Container left, Container right) {
        if (!left.beginVisit()) {
            throw host.error(OperatorMessages.comparisonRecurses());
        }
        left.retain();
        right.retain();
        innermost = new Pair(left, right, innermost);
    }

    /** Letting go makes both sides possible roots, except after {@code ===}, for which the engine takes no count. */
    private void leave() {
        Pair pair = innermost;
        innermost = pair.outer;
        pair.left.endVisit();
        if (strict || host.has(Behaviour.LOOKING_MAKES_NO_ROOTS)) {
            host.heap().releaseTemporary(pair.left);
            host.heap().releaseTemporary(pair.right);
        } else {
            host.heap().release(pair.left);
            host.heap().release(pair.right);
        }
    }
}
