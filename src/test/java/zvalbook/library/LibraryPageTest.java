package zvalbook.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.Vm;

/** Holds the docs' list of builtins against those that a VM finds. With -Dsave, writes the list. */
class LibraryPageTest {
    private static final Path PAGE = Path.of("docs/library.md");
    private static final String SAVE_COMMAND = "mvn test -Dquick -Dtest=LibraryPageTest -Dsave";
    private static final int WIDTH = 120;
    private static final Map<Symbol.Kind, String> TITLES =
            Map.of(Symbol.Kind.FUNCTION, "Functions", Symbol.Kind.CLASS, "Classes", Symbol.Kind.CONSTANT, "Constants");

    private static final String INTRODUCTION = """
            # The library

            These are the functions, classes and constants of PHP 8.5 that zvalbook supports, by extension. Each class has all of
            its methods. The page is written from the code by `%s`.

            Using any other name that PHP has throws PHP's usual `Error`, with the reason added:

            ```text
            Class "PDO" not found: zvalbook does not support PDO from PHP's PDO extension
            ```

            `function_exists`, `class_exists` and `defined` are false for such a name, and a script may declare it, so polyfills
            work. Autoloaders work too, Composer's included: `require 'vendor/autoload.php';` in a cell.
            """;

    private final Vm vm = SilentConsole.newVm();

    static Path namesOf(String version) {
        return Path.of("src/main/resources/zvalbook/vm/runtime/bind/names-" + version + ".txt");
    }

    @Test
    void thePageListsWhatIsSupported() throws IOException {
        String page = page();
        if (Boolean.getBoolean("save")) {
            Files.writeString(PAGE, page);
        }
        assertThat(PAGE).as("stale; write it again with: " + SAVE_COMMAND).hasContent(page);
    }

    private String page() throws IOException {
        StringBuilder page = new StringBuilder(INTRODUCTION.formatted(SAVE_COMMAND));
        List<String> absent = new ArrayList<>();
        phpsNames().forEach((extension, kinds) -> {
            StringBuilder section = new StringBuilder();
            kinds.forEach((kind, names) -> section.append(paragraph(kind, names)));
            if (section.isEmpty()) {
                absent.add(extension);
            } else {
                page.append("\n## ").append(extension).append('\n').append(section);
            }
        });
        return page + "\n## Extensions that are missing altogether\n\n" + wrapped(absent);
    }

    private String paragraph(Symbol.Kind kind, List<String> names) {
        List<String> supported =
                names.stream().filter(name -> exists(kind, name)).toList();
        return supported.isEmpty()
                ? ""
                : "\n**%s, %s of %s:**\n%s"
                        .formatted(TITLES.get(kind), supported.size(), names.size(), wrapped(supported));
    }

    private boolean exists(Symbol.Kind kind, String name) {
        return switch (kind) {
            case FUNCTION -> vm.functions().find(name) != null;
            case CLASS -> vm.classes().find(name) != null;
            case CONSTANT -> vm.constants().find(name) != null;
        };
    }

    private static Map<String, Map<Symbol.Kind, List<String>>> phpsNames() throws IOException {
        Map<String, Map<Symbol.Kind, List<String>>> extensions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line : Files.readAllLines(namesOf("8.5"))) {
            String[] fields = line.split("\t", -1);
            extensions
                    .computeIfAbsent(fields[0], extension -> new EnumMap<>(Symbol.Kind.class))
                    .computeIfAbsent(Symbol.Kind.valueOf(fields[1]), kind -> new ArrayList<>())
                    .addAll(List.of(fields[2].split(" ", -1)));
        }
        return extensions;
    }

    private static String wrapped(List<String> names) {
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            int column = text.length() - text.lastIndexOf("\n");
            String separator = column + name.length() > WIDTH ? "\n" : " ";
            text.append(text.isEmpty() ? "" : separator)
                    .append('`')
                    .append(name)
                    .append('`');
        }
        return text + "\n";
    }
}
