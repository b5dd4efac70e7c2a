package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.cli.SnapshotsCommand;
import zvalbook.notebook.TestNotebook.Outputs;

class DisplaysTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void showMemoryHasASectionForEachFrame() {
        Outputs shown = notebook.run("""
                function inner($rows) { show_memory(); }
                class K { function outer($list) { inner($list); } }
                $a = range(1, 3); (new K)->outer($a);
                """);
        assertThat(shown.displays.get(0).text().replaceAll(" +", " "))
                .containsSubsequence(
                        "inner() at In[1] line 1, a frame of 112 bytes",
                        "$rows ARRAY packed, 3 of 8 [1, 2, 3] 3 216 #1, shared with K::outer() $list and $a",
                        "K::outer() at In[1] line 2",
                        "$this OBJECT",
                        "Globals at In[1] line 3",
                        "$a ARRAY");
    }

    @Test
    void showMemoryChangesNothing() {
        notebook.run("function f($o) { $was = memory_get_usage(); show_memory(); return memory_get_usage() - $was; }");
        assertThat(notebook.run("class P { public $p = 1; } echo f(new P);").stdout)
                .isEqualTo("0");
    }

    @Test
    void showMemoryIsBoundedInDepthAndInNumber() {
        Outputs deep = notebook.run("function r($n) { $n ? r($n - 1) : show_memory(); } r(9999);");
        assertThat(deep.displays.get(0).text()).contains("9988 outer calls not shown");
        Outputs many = notebook.run("for ($i = 0; $i < 100000; $i++) { show_memory(); }");
        assertThat(many.displays).hasSize(31);
        assertThat(many.stderr).isEqualTo("show_memory() draws at most 30 tables in one cell.\n");
    }

    @Test
    void eachFunctionSendsItsMimeType() {
        Outputs sent = notebook.run(
                "%memory off\ndisplay_html('<b>é</b>'); display_markdown('*a*'); display_svg('<svg/>'); display_png(\"\\x89PNG\\r\\n\\x1a\\n\");");
        assertThat(sent.displays.stream().map(display -> display.richForms()))
                .containsExactly(
                        Map.of("text/html", "<b>é</b>"),
                        Map.of("text/markdown", "*a*"),
                        Map.of("image/svg+xml", "<svg/>"),
                        Map.of("image/png", "iVBORw0KGgo="));
        assertThat(sent.text()).isEqualTo("[image/png, 8 bytes]");
    }

    @Test
    void aFileNameIsNoImage() {
        assertThat(notebook.attempt("display_png('a.png');").failure.message()).contains("file_get_contents()");
        assertThat(notebook.attempt("display_svg('a.svg');").failure.message()).contains("file_get_contents()");
    }

    @Test
    void aScriptMayDeclareTheNamesItself(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("own.php"), "<?php\n// %%\nfunction show_memory() { echo 'own'; } show_memory();");
        assertThat(SnapshotsCommand.lines(script, true).get(0)).contains("\"output\":\"own\"");
    }
}
