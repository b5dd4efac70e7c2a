package zvalbook.notebook.replay;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers the replay's requests from the {@link Tape}. What may change something must come in the notebook's order.
 * Between two such steps, PHP may read in another order, or less, as it does when it has an extension that a library
 * would otherwise stand in for.
 */
final class Playback {
    /** The reply for a call that the notebook did not make. */
    private static final List<String> UNKNOWN = List.of();

    private record Signature(String function, @Nullable String key) {}

    private final Iterator<List<Tape.Step>> cells;
    private final CallSites callSites;
    private final UnchangedFiles disk;
    private final Map<Signature, Deque<Tape.Call>> reads = new HashMap<>();
    private final Deque<Tape.Include> includes = new ArrayDeque<>();
    private final Map<String, String> pathsByBasename = new HashMap<>();
    private Iterator<Tape.Step> steps = Collections.emptyIterator();
    private Tape.@Nullable Call nextEffect;

    /** Whether the cache of stat() has been cleared since the last call, each of which says what it then holds. */
    private boolean statCacheCleared;

    Playback(Tape tape, CallSites callSites) {
        this.cells = tape.cells().iterator();
        this.callSites = callSites;
        this.disk = new UnchangedFiles(tape);
        nextCell();
    }

    /** The messages that answer a request of {@code playback.php}'s. */
    List<String> answer(String request, String key, String name) {
        return switch (request) {
            case "include" -> List.of(include(name));
            case "end" -> endCell();
            default -> call(request, key, name);
        };
    }

    private List<String> endCell() {
        if (nextEffect != null) {
            return List.of(Messages.of("omitted", nextEffect.function()));
        }
        List<String> reply = statCacheCleared ? List.of(Messages.of("cleared", "")) : UNKNOWN;
        statCacheCleared = false;
        nextCell();
        return reply;
    }

    private void nextCell() {
        steps = cells.hasNext() ? cells.next().iterator() : Collections.emptyIterator();
        advance();
    }

    /** Lays out the reads up to the next step that may change something. */
    private void advance() {
        reads.clear();
        includes.clear();
        nextEffect = null;
        while (nextEffect == null && steps.hasNext()) {
            Tape.Step step = steps.next();
            statCacheCleared &= !(step instanceof Tape.Call);
            if (step instanceof Tape.StatCacheClearing) {
                statCacheCleared = true;
            } else if (step instanceof Tape.Include include) {
                includes.add(include);
            } else if (step instanceof Tape.Call call && TapedFunction.onlyReads(call.function())) {
                reads.computeIfAbsent(new Signature(call.function(), call.key()), signature -> new ArrayDeque<>())
                        .add(call);
            } else {
                nextEffect = (Tape.Call) step;
            }
        }
    }

    private List<String> call(String function, String key, String name) {
        for (String fitting : Arrays.asList(key, null)) {
            Deque<Tape.Call> same = reads.get(new Signature(function, fitting));
            if (same != null && !same.isEmpty()) {
                return same.remove().events();
            }
        }
        Tape.Call effect = nextEffect;
        if (effect != null
                && effect.function().equals(function)
                && (effect.key() == null || key.equals(effect.key()))) {
            advance();
            return effect.events();
        }
        return disk.ask(function, name)
                .map(result -> List.of(Messages.of("return", result)))
                .orElse(UNKNOWN);
    }

    /** PHP looks for the file on the disk first, and asks for the path that it finds there, or else for the name. */
    private String include(String asked) {
        Optional<Tape.Include> found = take(file -> asked.equals(file.path()) || asked.equals(file.name()))
                .or(() -> take(file -> disk.dependsOnDirectory(file.name())
                        && basename(file.name()).equals(basename(asked))))
                .or(() -> disk.include(asked));
        if (found.isEmpty()) {
            return Messages.of("unknown", pathsByBasename.get(basename(asked)));
        }
        Tape.Include file = found.get();
        if (file.source() == null) {
            return Messages.of("missing");
        }
        pathsByBasename.put(basename(file.name()), file.path());
        return Messages.of("source", file.path(), callSites.rewriteFile(file.path(), file.source()));
    }

    private Optional<Tape.Include> take(Predicate<Tape.Include> fits) {
        Optional<Tape.Include> found = includes.stream().filter(fits).findFirst();
        found.ifPresent(includes::remove);
        return found;
    }

    private static String basename(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
