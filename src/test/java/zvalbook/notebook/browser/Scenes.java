package zvalbook.notebook.browser;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.magics.Magic;

/** The notebook of the browser tests, with a scene for each view. */
final class Scenes {
    /** Markup without the views' protection: MathJax typesets it, and the sanitizer drops its style sheet. */
    static final String CONTROL = "control";

    private static final Pattern TITLE = Pattern.compile("(?m)^== ");
    private static final Set<String> WITHOUT_VIEW = Set.of("%memory", "%reset");

    private final List<Map<String, Object>> cells = new ArrayList<>();
    private final Map<String, Integer> lastCells = new LinkedHashMap<>();

    Scenes() throws IOException {
        TITLE.splitAsStream(Files.readString(Path.of("src/test/browser/scenes.txt")))
                .skip(1)
                .map(scene -> scene.split("\n", 2))
                .filter(scene -> !scene[0].startsWith("%") || MagicCatalog.exists(scene[0]))
                .forEach(scene -> add(scene[0], scene[1].strip().split("\n--\n")));
        for (Magic magic : MagicCatalog.ALL.all()) {
            if (!lastCells.containsKey(magic.name()) && !WITHOUT_VIEW.contains(magic.name())) {
                add(magic.name(), "$a = [1, 2];", magic.help().example());
            }
        }
        add(CONTROL, "display_html('<style></style><p>from $a to $b</p>');");
    }

    List<String> views() {
        return lastCells.keySet().stream().filter(name -> !name.equals(CONTROL)).toList();
    }

    /** The place in the notebook of the cell that shows a scene's view. */
    int cellOf(String scene) {
        return lastCells.get(scene);
    }

    int cellCount() {
        return cells.size();
    }

    String notebook() {
        return notebookOf(cells);
    }

    /** A notebook of other cells than the scenes'. */
    static String notebookOf(String... sources) {
        return notebookOf(IntStream.range(0, sources.length)
                .mapToObj(index -> cell(index, sources[index], "-"))
                .toList());
    }

    private static String notebookOf(List<Map<String, Object>> cells) {
        Map<String, String> kernel = Map.of("name", "zvalbook", "display_name", "zvalbook", "language", "php");
        return new Gson()
                .toJson(Map.of(
                        "nbformat", 4, "nbformat_minor", 5, "metadata", Map.of("kernelspec", kernel), "cells", cells))
                .replace("\"outputs\":", "\"execution_count\":null,\"outputs\":");
    }

    private void add(String name, String... sources) {
        addCell("%reset\n%memory off", "skip");
        for (int i = 0; i < sources.length; i++) {
            addCell(sources[i], i == 0 ? "slide" : "-");
        }
        lastCells.put(name, cells.size() - 1);
    }

    private void addCell(String source, String slideType) {
        cells.add(cell(cells.size(), source, slideType));
    }

    private static Map<String, Object> cell(int index, String source, String slideType) {
        return Map.of(
                "id",
                "cell-" + index,
                "cell_type",
                "code",
                "metadata",
                Map.of("slideshow", Map.of("slide_type", slideType)),
                "source",
                source,
                "outputs",
                List.of());
    }
}
