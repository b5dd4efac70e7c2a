package zvalbook.inspect.retained;

import java.util.Locale;
import zvalbook.heap.Block;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;

/**
 * What blocks are counted under: objects by their class, and the rest by their type.
 *
 * @param className in Latin-1; empty unless they are objects
 */
public record BlockKind(Type type, String className) {
    public static BlockKind of(Block block) {
        return new BlockKind(
                block.type(),
                block instanceof PhpObject object ? object.layout().displayName() : "");
    }

    public boolean isWeakMap() {
        return className.equals("WeakMap");
    }

    /** The class, or a word such as "array". */
    public String name() {
        return className.isEmpty() ? type.name().toLowerCase(Locale.ROOT) : className;
    }
}
