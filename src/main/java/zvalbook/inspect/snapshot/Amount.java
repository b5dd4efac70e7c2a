package zvalbook.inspect.snapshot;

/** A number of bytes. If the walk that summed them was cut short, there may be more. */
public record Amount(long bytes, boolean lowerBound) {
    public static final Amount NONE = new Amount(0, false);
}
