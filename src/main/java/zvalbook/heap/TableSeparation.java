package zvalbook.heap;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The walk behind {@code Behaviour.COLLECTOR_SEPARATES_PROPERTY_TABLES}, made before any count is taken off. */
final class TableSeparation implements Edges {
    private final Set<Block> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Block> waiting = new ArrayDeque<>();

    private TableSeparation() {}

    static void run(Heap heap, List<Container> roots) {
        TableSeparation walk = new TableSeparation();
        roots.forEach(walk::reach);
        while (!walk.waiting.isEmpty()) {
            Block block = walk.waiting.poll();
            if (block instanceof PhpObject object && object.propertyTable() != null) {
                object.writablePropertyTable(heap);
            }
            block.listEdges(walk);
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (target.isCounted() && (target instanceof Container || target instanceof Ref)) {
            reach((Block) target);
        }
    }

    private void reach(Block block) {
        if (seen.add(block)) {
            waiting.add(block);
        }
    }
}
