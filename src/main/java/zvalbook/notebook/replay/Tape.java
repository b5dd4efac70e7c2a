package zvalbook.notebook.replay;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a VM got from outside, cell by cell and in order. Strings are in Latin-1. */
final class Tape {
    static final int MAX_BYTES = 64 << 20;

    private static final int BYTES_PER_STEP = 120;

    sealed interface Step {}

    /**
     * A call to a {@link TapedFunction}.
     *
     * @param key stands for its first argument; null fits any
     * @param events its warnings, its output and its end, as {@link Messages}
     */
    record Call(String function, @Nullable String key, List<String> events) implements Step {}

    /** The path and the source are null if no file was found. */
    record Include(
            String name, @Nullable String path, @Nullable String source) implements Step {}

    /** An include or a write to STDOUT, which PHP does itself, has cleared the cache of stat(). */
    record StatCacheClearing() implements Step {}

    private final Instant started = Instant.now();
    private final List<List<Step>> cells = new ArrayList<>();
    private final Map<String, String> sourcesByPath = new HashMap<>();
    private List<Step> running = new ArrayList<>();
    private long bytes;

    Instant started() {
        return started;
    }

    List<List<Step>> cells() {
        return cells;
    }

    void endCell() {
        cells.add(List.copyOf(running));
        running = new ArrayList<>();
    }

    Call addCall(String function, @Nullable String key) {
        Call call = new Call(function, key, new ArrayList<>(1));
        running.add(call);
        bytes += BYTES_PER_STEP;
        return call;
    }

    void addEvent(Call call, String event) {
        call.events.add(event);
        bytes += event.length();
    }

    void addInclude(String name, @Nullable String path, @Nullable String source) {
        if (source != null && !source.equals(sourcesByPath.get(path))) {
            sourcesByPath.put(path, source);
            bytes += source.length();
        }
        running.add(new Include(name, path, sourcesByPath.get(path)));
        bytes += BYTES_PER_STEP + 2L * name.length();
    }

    void addStatCacheClearing() {
        running.add(new StatCacheClearing());
        bytes += BYTES_PER_STEP;
    }

    boolean hasRoomFor(long more) {
        return bytes + more <= MAX_BYTES;
    }
}
