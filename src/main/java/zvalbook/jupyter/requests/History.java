package zvalbook.jupyter.requests;

import com.google.gson.JsonArray;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Content;

/** The cells run since the kernel started, for {@code history_request}. Nothing is kept on disk. */
public final class History {
    private static final int SESSION = 1;

    /** Clients may name a session relative to the present one. */
    private static final int PRESENT_SESSION = 0;

    private final List<Entry> entries = new ArrayList<>();

    private record Entry(int line, String input, @Nullable String output) {}

    public void add(int line, String input, @Nullable String output) {
        entries.add(new Entry(line, input, output));
    }

    public Content reply(Content query) {
        String access = query.string("hist_access_type");
        List<Entry> found =
                switch (access) {
                    case "tail" -> last(entries, query);
                    case "range" -> range(query);
                    case "search" -> last(search(query), query);
                    default -> throw new BadMessageException("there is no history access type \"" + access + "\"");
                };
        JsonArray rows = new JsonArray();
        for (Entry entry : found) {
            rows.add(row(entry, query.flag("output", false)));
        }
        return Content.ok().with("history", rows);
    }

    private static List<Entry> last(List<Entry> found, Content query) {
        int wanted = Math.max(0, query.integer("n", found.size()));
        return found.subList(Math.max(0, found.size() - wanted), found.size());
    }

    private List<Entry> range(Content query) {
        int session = query.integer("session", PRESENT_SESSION);
        if (session != SESSION && session != PRESENT_SESSION) {
            return List.of();
        }
        int start = query.integer("start", 0);
        int stop = query.integer("stop", Integer.MAX_VALUE);
        return entries.stream()
                .filter(entry -> entry.line() >= start && entry.line() < stop)
                .toList();
    }

    private List<Entry> search(Content query) {
        int[] pattern = query.string("pattern", "*").codePoints().toArray();
        List<Entry> found = entries.stream()
                .filter(entry -> matches(pattern, entry.input().codePoints().toArray()))
                .toList();
        if (!query.flag("unique", false)) {
            return found;
        }
        Map<String, Entry> latest = new LinkedHashMap<>();
        for (Entry entry : found) {
            latest.remove(entry.input());
            latest.put(entry.input(), entry);
        }
        return List.copyOf(latest.values());
    }

    /** Matches {@code *} and {@code ?}. Only the last star is ever retried, so many stars cost no more than one. */
    private static boolean matches(int[] pattern, int[] text) {
        int next = 0;
        int star = -1;
        int starEnd = 0;
        int at = 0;
        while (at < text.length) {
            if (next < pattern.length && pattern[next] == '*') {
                star = next++;
                starEnd = at;
            } else if (next < pattern.length && (pattern[next] == '?' || pattern[next] == text[at])) {
                next++;
                at++;
            } else if (star >= 0) {
                next = star + 1;
                at = ++starEnd;
            } else {
                return false;
            }
        }
        while (next < pattern.length && pattern[next] == '*') {
            next++;
        }
        return next == pattern.length;
    }

    private static JsonArray row(Entry entry, boolean withOutput) {
        JsonArray row = new JsonArray();
        row.add(SESSION);
        row.add(entry.line());
        if (withOutput) {
            JsonArray pair = new JsonArray();
            pair.add(entry.input());
            pair.add(entry.output());
            row.add(pair);
        } else {
            row.add(entry.input());
        }
        return row;
    }
}
