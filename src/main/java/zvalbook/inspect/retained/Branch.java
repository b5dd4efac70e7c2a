package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.retained.Grouping.Members;

/**
 * Like siblings of the dominator tree, taken as one, with their children grouped in turn when those are first asked for. The
 * objects of their class that they hold, directly or in an array, are taken in too, so that a list or a tree is one branch.
 */
final class Branch {
    /** A member with so many times the mean of the others is shown apart. */
    private static final int OUTLIER_FACTOR = 4;

    private static final int MAX_OUTLIERS = 4;

    /** Either the label of the one holder, or a signature of several. */
    private record Key(int kind, @Nullable Object label, long holders) {}

    private final Grouping grouping;
    private final WholeHeap heap;
    private final Dominators dominators;
    private final Members members;
    private final @Nullable Object label;
    private final int kind;
    private final long leastBytes;
    private final IntList unvisited = new IntList();
    private final Map<Key, Members> below = new LinkedHashMap<>();
    private @Nullable Key lastKey;
    private @Nullable Members lastMembers;
    private @Nullable List<Branch> children;
    private int nested;
    private long ownBytes;

    /** No member is shown apart unless it has {@code leastBytes}. */
    Branch(Grouping grouping, Members members, @Nullable Object label, long leastBytes) {
        this.grouping = grouping;
        this.members = members;
        this.label = label;
        this.leastBytes = leastBytes;
        heap = grouping.retention().heap();
        dominators = grouping.retention().dominators();
        kind = members.nodes.size() == 0 ? WholeHeap.NO_KIND : heap.kind(grouping.valueOf(members.example()));
    }

    /** One without members, for {@link #adopt}. */
    static Branch empty(Grouping grouping, long leastBytes) {
        return new Branch(grouping, new Members(), null, leastBytes);
    }

    Members members() {
        return members;
    }

    long bytes() {
        return members.bytes();
    }

    /** The objects that were taken in from below. */
    int nested() {
        children();
        return nested;
    }

    int count() {
        return members.nodes.size() + nested();
    }

    long ownBytes() {
        children();
        return ownBytes;
    }

    /** Adds a child that is not below a member in the tree, before the children are asked for. */
    void adopt(int node) {
        place(node);
    }

    /** The largest first. */
    List<Branch> children() {
        if (children == null) {
            members.nodes.stream().forEach(this::visit);
            while (unvisited.size() > 0) {
                visit(unvisited.removeLast());
            }
            children = new ArrayList<>();
            below.forEach((key, group) -> addChildren(group, key.label()));
            children.sort(Comparator.comparingLong(Branch::bytes).reversed());
        }
        return children;
    }

    private void visit(int node) {
        heap.progress().step();
        ownBytes += heap.ownBytes(node);
        int value = grouping.valueOf(node);
        if (value != node) {
            unvisited.add(value);
        }
        // An array's objects may have been taken in by the branch above.
        for (int child = dominators.firstChild(node); child != Dominators.NONE; child = dominators.nextSibling(child)) {
            if (child != value && !grouping.isTaken(child)) {
                place(child);
            }
        }
    }

    private void place(int node) {
        if (heap.isTable(node) || heap.graph().isCode(node)) {
            unvisited.add(node);
            return;
        }
        if (dominators.bytes(node) == 0) {
            return;
        }
        int value = grouping.valueOf(node);
        int holder = grouping.soleHolderOf(node);
        Object step = holder == Grouping.NO_EDGE ? null : grouping.shapes().labelOf(holder);
        if (holder != Grouping.NO_EDGE && recurs(value, step)) {
            takeIn(node);
            return;
        }
        long bytes = dominators.bytes(node) - (heap.isOfType(value, Type.ARRAY) ? takeInFrom(value) : 0);
        Key key = new Key(
                heap.kind(value),
                step,
                holder == Grouping.NO_EDGE ? grouping.signature(node, grouping::isFromOutside) : 0);
        if (!key.equals(lastKey)) {
            lastKey = key;
            lastMembers = below.computeIfAbsent(key, unused -> new Members());
        }
        lastMembers.add(node, bytes);
    }

    /** Objects of stdClass have nothing in common but the property that leads to them. */
    private boolean recurs(int node, @Nullable Object step) {
        return heap.kind(node) == kind
                && heap.isOfType(node, Type.OBJECT)
                && (!heap.kinds().get(kind).className().equals("stdClass")
                        || (step != null && Objects.equals(step, label)));
    }

    private long takeInFrom(int array) {
        long bytes = 0;
        if (kind != WholeHeap.NO_KIND && heap.kinds().get(kind).type() == Type.OBJECT) {
            for (int at = dominators.firstChild(array); at != Dominators.NONE; at = dominators.nextSibling(at)) {
                if (recurs(at, null) && grouping.soleHolderOf(at) != Grouping.NO_EDGE) {
                    grouping.take(at);
                    takeIn(at);
                    bytes += dominators.bytes(at);
                }
            }
        }
        return bytes;
    }

    private void takeIn(int node) {
        nested++;
        unvisited.add(node);
    }

    private void addChildren(Members group, @Nullable Object step) {
        Members rest = group;
        for (int i = 0; i < MAX_OUTLIERS && hasOutlier(rest); i++) {
            children.add(new Branch(grouping, Members.of(rest.example(), rest.exampleBytes()), step, leastBytes));
            rest = rest.withoutExample();
        }
        children.add(new Branch(grouping, rest, step, leastBytes));
    }

    private boolean hasOutlier(Members group) {
        int others = group.nodes.size() - 1;
        long largest = group.exampleBytes();
        return others > 0 && largest >= leastBytes && largest > OUTLIER_FACTOR * ((group.bytes() - largest) / others);
    }
}
