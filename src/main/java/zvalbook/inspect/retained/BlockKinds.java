package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;

/** Numbers the kinds of blocks from 0 as they are met, so that a million blocks can be tallied in arrays. */
public final class BlockKinds {
    private final List<BlockKind> kinds = new ArrayList<>();
    private final Map<BlockKind, Integer> numbers = new HashMap<>();
    private final IdentityHashMap<ObjectLayout, Integer> byLayout = new IdentityHashMap<>();
    private final @Nullable Integer[] byType = new Integer[Type.values().length];
    private @Nullable ObjectLayout lastLayout;
    private int lastNumber;

    public int numberOf(Block block) {
        if (block instanceof PhpObject object) {
            if (object.layout() != lastLayout) {
                lastLayout = object.layout();
                Integer known = byLayout.get(lastLayout);
                lastNumber = known == null ? addLayoutOf(object) : known;
            }
            return lastNumber;
        }
        int type = block.type().ordinal();
        if (byType[type] == null) {
            byType[type] = add(BlockKind.of(block));
        }
        return byType[type];
    }

    public BlockKind get(int number) {
        return kinds.get(number);
    }

    public int size() {
        return kinds.size();
    }

    /** A class that was declared again has two layouts, and is one kind. */
    private int addLayoutOf(PhpObject object) {
        int number = add(BlockKind.of(object));
        byLayout.put(object.layout(), number);
        return number;
    }

    private int add(BlockKind kind) {
        if (numbers.putIfAbsent(kind, kinds.size()) == null) {
            kinds.add(kind);
        }
        return numbers.get(kind);
    }
}
