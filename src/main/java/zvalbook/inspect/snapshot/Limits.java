package zvalbook.inspect.snapshot;

/**
 * How much of the heap a snapshot copies.
 *
 * @param entries listed for each array or object
 * @param totalEntries listed for all of them together
 * @param depth the levels of containers whose entries are listed
 * @param textBytes copied of each string
 * @param keyBytes copied of each key
 * @param state whether objects list their {@link Entry.Kind#STATE}
 */
public record Limits(int entries, int totalEntries, int depth, int textBytes, int keyBytes, boolean state) {
    private static final int ALL = Integer.MAX_VALUE;

    /** As the probe of real PHP lists them. */
    static final Limits PROBE = new Limits(64, ALL, ALL, 64, ALL, false);

    public static final Limits TABLE = new Limits(16, 2000, 3, 1000, 256, true);
    static final Limits SKETCH = new Limits(6, 6, 1, 64, 64, false);
    public static final Limits STEP = new Limits(6, 100, 2, 64, 256, true);
    public static final Limits DIAGRAM = new Limits(16, ALL, 1, 64, 256, true);
    public static final Limits HEADERS = new Limits(0, 0, 0, 64, 0, false);
    static final Limits RESULT = new Limits(50, 300, 6, 1000, 256, true);
}
