package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class MagicsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void helpListsEveryMagicWithAnExampleThatRuns(@TempDir Path folder) {
        Outputs help = notebook.run("%help");
        assertThat(help.displays).hasSize(1);
        for (Magic magic : notebook.session.magics().all()) {
            assertThat(help.text()).contains(magic.name(), magic.help().example());
            assertThat(help.document().getTextContent()).contains(magic.help().summary());
            String body = magic instanceof CellMagic ? "\n$b = [3];" : "";
            String claims = magic instanceof CellMagic taker && taker.judgesClaims() ? "\n%expect $b == [3]" : "";
            notebook.session.vm().settings().setWorkingDirectory(folder);
            notebook.run("$a = [1, 2];", magic.help().example() + body + claims);
        }
        assertThat(notebook.run("%help reset").text()).contains("%reset").doesNotContain("%memory");
    }

    @Test
    void helpGroupsTheMagicsByQuestion() {
        Outputs help = notebook.run("%help");
        assertThat(help.text()).containsSubsequence("What leaks?", "\n%diff", "Which way costs less?", "\n%%scale");
        assertThat(help.html()).contains("colspan=\"3\"");
        assertThat(notebook.run("%help scale").text())
                .startsWith("Which way costs less?")
                .doesNotContain("%%cost", "What leaks?");
    }

    @Test
    void resetRunsTheDestructorsAndForgetsEverything() {
        Outputs first = notebook.run("$b = strrev('ab');");
        notebook.run("class A { function __destruct() { echo 'bye'; } } $a = new A;");
        Outputs reset = notebook.run("%reset\n$b = strrev('ab');");
        assertThat(reset.stdout).isEmpty();
        assertThat(reset.displays.get(0).text()).endsWith("bye");
        assertThat(reset.displays.subList(1, reset.displays.size())).isEqualTo(first.displays);
        assertThat(notebook.attempt("new A;").failure.message()).isEqualTo("Class \"A\" not found");
    }

    @Test
    void memoryChoosesTheRowsFromNowOn() {
        notebook.run("$a = 1; $b = 2; $c = 3;");
        assertThat(notebook.run("%memory off", "$a++;").displays).isEmpty();
        Outputs changed = notebook.run("%memory changed\n$b++;");
        assertThat(changed.symbolsInView()).containsExactly("$b");
        assertThat(changed.text()).contains("2 unchanged symbols not shown.");
        Outputs named = notebook.run("%memory $c $later", "$a++;");
        assertThat(named.symbolsInView()).containsExactly("$c", "$later");
        assertThat(named.row("$later").type()).isEqualTo("UNDEF");
        assertThat(notebook.run("$a++;\r\n%memory on\r\n").symbolsInView()).containsExactly("$a", "$b", "$c");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            %hlep          | The nearest is %help
            %mem           | The nearest is %memory
            %%reset        | The nearest is %reset
            %timeit        | no magic %timeit. %help lists them all.
            %memory chnged | the nearest is changed
            %memory        | It takes on, off, changed
            %reset now     | %reset takes no argument
            """)
    void aBadMagicIsExplainedBeforeAnyCodeRuns(String magic, String message) {
        Outputs outputs = notebook.attempt("echo 'ran';\n" + magic);
        assertThat(outputs.failure.message()).contains(message);
        assertThat(outputs.stdout).isEmpty();
    }

    @Test
    void aRemainderOnItsOwnLineIsPhp() {
        assertThat(notebook.run("const SIZE = 4; echo 7\n%SIZE;").stdout).isEqualTo("3");
    }

    @Test
    void aMagicInTheMiddleIsExplained() {
        assertThat(notebook.attempt("$a = 1;\n%memory off\n$b = 2;").traceback())
                .contains("A magic must stand at the start or the end of a cell");
    }
}
