package zvalbook.library.regex;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.profile.Behaviour;

/** The compiled patterns of one VM. A string caches its hash, so a lookup reads its bytes at most to compare them. */
final class PatternCache {
    private static final PhpString TABLE_LABEL = PhpString.permanent("pattern cache");
    private static final int CAPACITY = 4096;
    private static final int ENTRY_BYTES = 32;

    private final Heap heap;
    private final Map<PhpString, CompiledPattern> patterns = new LinkedHashMap<>();

    /** The pattern last used with each low part of a hash, which spares most calls the map. */
    private final @Nullable CompiledPattern[] recent = new CompiledPattern[1024];

    /** The strings that those were found by. Meeting one again spares the comparison of its bytes. */
    private final @Nullable PhpString[] recentTexts = new PhpString[recent.length];

    /** In a version that has the cache on the heap, its table, which holds a count on each pattern's string. */
    private final @Nullable PhpArray table;

    PatternCache(Heap heap) {
        this.heap = heap;
        table = heap.profile().has(Behaviour.PATTERN_CACHE_IS_ON_HEAP) ? heap.newEmbeddedArray(0) : null;
    }

    @Nullable
    CompiledPattern find(PhpString text) {
        int slot = text.hashCode() & (recent.length - 1);
        if (recent[slot] == null || recentTexts[slot] != text || !text.isUnchanged()) {
            if (recent[slot] == null || !recent[slot].text.contentEquals(text)) {
                recent[slot] = patterns.get(text);
            }
            recentTexts[slot] = recent[slot] == null ? null : text;
            text.markUnchanged();
        }
        return recent[slot];
    }

    /** Returns the pattern that is now cached: an error handler may have compiled the same text in the meantime. */
    CompiledPattern add(PhpString text, CompiledPattern pattern) {
        if (patterns.size() >= CAPACITY) {
            forgetOldest();
        }
        if (patterns.putIfAbsent(pattern.text, pattern) == null && table != null) {
            table.put(text, Tag.NULL);
            pattern.entry = heap.allocator().allocate(ENTRY_BYTES);
        }
        return patterns.get(text);
    }

    /** A full cache loses an eighth of its patterns (pcre_clean_cache). */
    private void forgetOldest() {
        Arrays.fill(recent, null);
        Iterator<CompiledPattern> oldest = patterns.values().iterator();
        for (int left = CAPACITY / 8; left > 0 && oldest.hasNext(); ) {
            CompiledPattern pattern = oldest.next();
            if (pattern.users == 0) {
                oldest.remove();
                left--;
                pattern.freeNames(heap);
                heap.allocator().freeIfAllocated(pattern.entry);
                if (table != null) {
                    table.remove(pattern.text);
                }
            }
        }
    }

    void listEdges(Edges edges) {
        if (table != null) {
            edges.addTable(Edges.Kind.INTERNAL, TABLE_LABEL, table);
        }
        patterns.values().forEach(pattern -> pattern.listEdges(edges));
    }
}
