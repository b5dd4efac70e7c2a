package zvalbook.notebook.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.profile.Profile;

/** A library's statics and constants are listed, but do not bury the notebook's own. */
class IncludedStaticsTest {
    private final TestNotebook notebook = new TestNotebook();

    @TempDir
    Path folder;

    private String load;

    @BeforeEach
    void writeALibrary() throws IOException {
        load = require("""
                class Pool { static $items = []; const SIZE = 3; }
                function ticket() { static $count = 0; return ++$count; }
                const VERSION = '1.0';
                eval('class Generated { const KIND = 1; }');
                Pool::$items[] = ticket();""");
    }

    private String require(String code) throws IOException {
        return "require '" + Files.writeString(Files.createTempFile(folder, "library", ".php"), "<?php " + code) + "';";
    }

    @Test
    void loadingThemOpensNoSection() {
        for (Profile profile : Profile.ALL) {
            Outputs loaded = new TestNotebook(profile).run(load);

            assertThat(loaded.html())
                    .contains("Statics and constants of included files (5 new of 5)")
                    .doesNotContain("<details open");
            assertThat(loaded.row("Pool::$items").change()).isEqualTo("new");
        }
    }

    @Test
    void oneThatChangesComesIntoView() {
        Outputs changed = notebook.run(load, "Pool::$items[] = 2;");

        assertThat(changed.html())
                .contains("<details open", "Statics and constants (1 changed of 1)", "included files (4)");
        assertThat(changed.row("Pool::$items").change()).isEqualTo("count was 1");
    }

    @Test
    void whatACellEvaluatesIsItsOwn() {
        assertThat(notebook.run(load, "eval('const MINE = 1;');").html())
                .contains("Statics and constants (1 changed of 1)", "included files (5)");
    }

    @Test
    void theyAreFoldedAmongTheChangedRowsToo() {
        Outputs loaded = notebook.run("%memory changed", load + " $a = 1;");

        assertThat(loaded.symbolsInView()).containsExactly("$a");
        assertThat(loaded.html()).contains("included files (5 new of 5)");
    }

    @Test
    void hundredsOfThemLeaveRoomForTheNotebooksOwn() throws IOException {
        String constants =
                IntStream.range(0, 300).mapToObj(n -> "const C" + n + " = 1;").collect(joining());

        Outputs table = notebook.run(require("class Codes {" + constants + "}"), "class Mine { const ONE = 1; }");

        assertThat(table.row("Mine::ONE").change()).isEqualTo("new");
        assertThat(table.text())
                .contains("200 static or constant values left out")
                .doesNotContain("Codes::");
    }
}
