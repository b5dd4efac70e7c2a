package zvalbook.library.streams.core;

/** What {@code stream_filter_append} returns. The filter holds a count on it, and closes it when it goes itself. */
public final class FilterResource extends Handle {
    private final StreamFilter filter;

    FilterResource(Streams streams, StreamFilter filter) {
        super(streams, "stream filter");
        this.filter = filter;
    }

    /** Returns false, and leaves the filter in place, if what it has kept back cannot be flushed. */
    public boolean removeFilter() {
        return filter.chain != null && filter.chain.remove(filter);
    }
}
