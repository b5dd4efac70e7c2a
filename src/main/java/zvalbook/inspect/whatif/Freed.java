package zvalbook.inspect.whatif;

import java.util.List;
import zvalbook.heap.Type;
import zvalbook.inspect.snapshot.Amount;

/**
 * What would be freed, by kind, the largest share first.
 *
 * @param amount by how much memory_get_usage() would drop
 * @param destructors the classes whose PHP code would run on the way, and might keep or free more
 */
public record Freed(Amount amount, List<Share> shares, List<String> destructors) {
    public static final Freed NOTHING = new Freed(Amount.NONE, List.of(), List.of());

    public Freed {
        shares = List.copyOf(shares);
        destructors = List.copyOf(destructors);
    }

    /**
     * The blocks of one type, with their storage and tables.
     *
     * @param className that of objects; otherwise empty
     */
    public record Share(Type type, String className, int blocks, long bytes) {}
}
