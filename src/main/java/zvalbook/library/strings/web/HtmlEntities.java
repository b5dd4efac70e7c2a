package zvalbook.library.strings.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.DataTables;

/** The named character entities of one version of HTML. */
public final class HtmlEntities {
    /** The second character of an entity that has only one. */
    static final int NO_SECOND = 0;

    private static final List<String> LINES = DataTables.lines(HtmlEntities.class, "html-entities.txt");
    private static final HtmlEntities HTML_4 = new HtmlEntities("4");
    private static final HtmlEntities HTML_5 = new HtmlEntities("5");

    record Entity(String name, int first, int second) {}

    private final Map<String, Entity> byName = new HashMap<>();

    /** Those that PHP writes, by their first character and in its order. */
    private final Map<Integer, List<Entity>> written = new LinkedHashMap<>();

    private HtmlEntities(String version) {
        for (String line : LINES) {
            if (line.startsWith(version)) {
                String[] fields = line.replace(',', ' ').split(" ", -1);
                int second = fields.length > 3 ? Integer.parseInt(fields[3], 16) : NO_SECOND;
                Entity entity = new Entity(fields[1], Integer.parseInt(fields[2], 16), second);
                byName.put(entity.name, entity);
                if (writtenFor(entity.first, second) == null) {
                    written.computeIfAbsent(entity.first, first -> new ArrayList<>())
                            .add(entity);
                }
            }
        }
    }

    public static HtmlEntities html4() {
        return HTML_4;
    }

    static HtmlEntities html5() {
        return HTML_5;
    }

    @Nullable
    Entity named(String name) {
        return byName.get(name);
    }

    @Nullable
    Entity writtenFor(int first, int second) {
        for (Entity entity : startingWith(first)) {
            if (entity.second == second) {
                return entity;
            }
        }
        return null;
    }

    List<Entity> startingWith(int first) {
        return written.getOrDefault(first, List.of());
    }

    Iterable<Integer> firstCharacters() {
        return written.keySet();
    }

    public @Nullable String nameOf(int code) {
        Entity entity = writtenFor(code, NO_SECOND);
        return entity == null ? null : entity.name;
    }

    /** The character of what stands between an ampersand and a semicolon, or -1. */
    public int codeOf(String name) {
        Entity entity = named(name);
        return entity == null ? numberIn(name) : entity.first;
    }

    /** The code point of "#65" or "#x41", or else -1. */
    static int numberIn(String name) {
        if (!name.startsWith("#")) {
            return -1;
        }
        boolean hex = name.startsWith("#x") || name.startsWith("#X");
        try {
            int code = Integer.parseInt(name.substring(hex ? 2 : 1), hex ? 16 : 10);
            return code <= Character.MAX_CODE_POINT ? code : -1;
        } catch (NumberFormatException e) {
            return -1;
        }
    }
}
