package zvalbook.notebook.magics.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.profile.Profile;

class CompareTest {
    private static final String COPY = "$a = range(1, 100); $b = $a; $b[] = 1;";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void bytesKeptAndPeaksAreThoseOfRealPhp() throws IOException {
        List<String> lines = new ArrayList<>();
        for (SnippetCases cases : SnippetCases.all()) {
            Figures.in(notebook.run("%reset", cases.declarations(), "%%compare\n" + cases.cell()))
                    .forEach((label, figures) -> lines.add(cases.lineFor(label, figures.kept(), figures.peak())));
        }
        assertThat(lines).isNotEmpty().containsExactlyElementsOf(Files.readAllLines(SnippetCases.FIGURES));
    }

    @Test
    void copiesAndOpcodesAreThoseOfCost() {
        Figures figures = compare("// --- copy\n" + COPY).get("copy");
        assertThat(figures.copies()).isOne();
        assertThat(notebook.run("%%cost\n" + COPY).displays.get(0).text())
                .containsPattern("Opcodes run +" + figures.opcodes() + "\n")
                .containsPattern("bytes copied +1 +" + figures.copied() + "\n");
    }

    @Test
    void theTableHasTheRatiosAndTheBarsFollow() {
        Outputs shown = notebook.run("%%compare\n// --- short\n$a = range(1, 8);\n// --- long\n$a = range(1, 1000);");
        assertThat(shown.displays).hasSize(1);
        assertThat(shown.text()).containsPattern("long +20536 ×95.1 ").containsPattern("long +\\|#{10} ");
        assertThat(shown.html()).contains("data:image/svg+xml;base64,").doesNotContain("<script", "<svg");
    }

    @Test
    void whatTheNotebookDidBeforeCostsAndSavesNothing() {
        String cell = "// --- objects\nfor ($i = 0; $i < 2000; $i++) { $all[] = new Box; } memo();";
        notebook.run("class Box {} function memo() { static $kept; return $kept ??= range(1, 50); }");
        Map<String, Figures> fresh = compare(cell);
        notebook.run("memo(); for ($j = 0; $j < 9000; $j++) { $o = new stdClass; $o->o = $o; }");
        assertThat(compare(cell)).isEqualTo(fresh);
        assertThat(notebook.run("%%compare\n" + cell).text()).contains(", 8192 object store");
    }

    @Test
    void garbageIsKeptAndSetApart() {
        assertThat(notebook.run("%%compare\n// --- cycle\n$o = new stdClass; $o->o = $o; unset($o);")
                        .text())
                .containsPattern("cycle +416, 416 garbage ");
    }

    @Test
    void nothingReachesTheNotebook(@TempDir Path folder) {
        Path file = folder.resolve("written");
        notebook.run("""
                class Counter { static $n = 0; function __destruct() { echo 'gone'; } }
                function bump() { global $a; $a = 'changed'; Counter::$n++; }
                $a = [1]; $kept = new Counter; Counter::$n = 5;""");
        Outputs shown = notebook.run("""
                %%%%compare
                // --- meddling
                bump(); $GLOBALS['kept'] = null; $fresh = new Counter; function added() {} const ADDED = 1;
                ini_set('precision', '3'); file_put_contents('%s', 'x'); echo Counter::$n;""".formatted(file));
        assertThat(shown.stdout).isEmpty();
        assertThat(shown.text())
                .contains("Output of meddling\n    1\n", "Measured without the notebook's $a.")
                .contains("changes to files were dropped")
                .doesNotContain("gone");
        assertThat(file).doesNotExist();
        assertThat(notebook.run("echo json_encode([$a, Counter::$n, isset($kept), isset($fresh),"
                                + " function_exists('added'), defined('ADDED'), ini_get('precision')]);")
                        .stdout)
                .isEqualTo("[[1],5,true,false,false,false,\"14\"]");
    }

    @Test
    void aSnippetThatReadsAVariableOfTheNotebookHasNoFigures() {
        notebook.run("$orders = range(1, 10);");
        Outputs shown =
                notebook.run("%%compare\n// --- reads\n$b = $orders;\n// --- own\n$orders = [1]; $b = $orders;");
        assertThat(Figures.in(shown)).containsOnlyKeys("own");
        assertThat(shown.text()).contains("reads has no figures: reads the notebook's $orders", "in the set-up");
        assertThat(notebook.attempt("%%compare\n// --- counts\ncount($orders);").traceback())
                .startsWith("UsageError: 'counts' reads the notebook's $orders.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$orders[] = 1;", "isset($orders);", "$b = $orders ?? 1;", "$b = $GLOBALS['orders'] ?? 1;"})
    void aUseOfWhichPhpDoesNotWarnIsPointedOut(String use) {
        notebook.run("$orders = range(1, 10);");
        assertThat(notebook.run("%%compare\n// --- quiet\n" + use).text()).contains("without the notebook's $orders.");
        assertThat(notebook.run("%%compare\n$orders = [];\n// --- quiet\n" + use)
                        .text())
                .doesNotContain("$orders");
    }

    @Test
    void anErrorNamesItsLineAndLeavesTheOthersTheirFigures() {
        notebook.run("function fail() {\nthrow new LogicException('no'); }");
        Outputs shown = notebook.attempt(
                "%%compare\n$a = 1\n// --- good\n$b = 2;\n// --- bad\n\nfail();\n// --- typo\n$c = ;\n// --- last\n$d = 1");
        assertThat(Figures.in(shown)).containsOnlyKeys("good", "last");
        assertThat(shown.order).containsExactly("display", "error");
        assertThat(shown.text()).contains("bad has no figures: LogicException: no", "typo has no figures: ParseError");
        assertThat(shown.traceback()).contains("in In[1] on line 2", "#0 In[2](7): fail()", "while running 'bad'");
    }

    @Test
    void exitFailsAndReturnEnds() {
        Outputs shown = notebook.attempt("%%compare\n// --- exits\nexit;\n// --- returns\nreturn; $a = range(1, 9);");
        assertThat(shown.text()).contains("exits has no figures: called exit");
        assertThat(shown.failure.name()).isEqualTo("Exit");
        assertThat(Figures.in(shown).get("returns").kept()).isZero();
        assertThat(notebook.run("%%compare\nreturn;\n// --- a\n$a = 1;").text()).contains("the set-up returned");
    }

    @Test
    void anInterruptStopsAllRuns() throws InterruptedException {
        notebook.run("$a = 1;");
        for (String endless : List.of("while (true) {}", "sleep(1000);")) {
            Outputs shown = notebook.interrupt("%%compare\n// --- endless\n" + endless + "\n// --- after\n$b = 1;");
            assertThat(shown.failure.name()).isEqualTo("Interrupted");
            assertThat(shown.displays).allMatch(view -> view.text().contains("after has no figures: not run"));
        }
        assertThat(notebook.run("echo $a;").stdout).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void onlyACommentOnItsOwnLineOutsideAllBracketsIsALabel(String lineEnd) {
        String cell = """
                %%compare
                // ------
                //--- first ---
                $s = '
                // --- in a string
                ' . <<<TEXT
                // --- in a heredoc
                TEXT; // --- after code
                /*
                // --- in a comment
                */
                function f() {
                    // --- in a function
                }
                  // ---
                echo __LINE__;
                """;
        Outputs shown = notebook.run(cell.replace("\n", lineEnd));
        assertThat(Figures.in(shown).keySet()).containsExactly("first", "snippet 2");
        assertThat(shown.text()).contains("Output of snippet 2\n    16\n");
    }

    @Test
    void aLabelAndAnOutputStayText() {
        Outputs shown = notebook.run("%%compare\n// --- <img src=x> & \u001b[31m é\necho \"<b>\\0\";\n// --- "
                + "长".repeat(100) + "\n$a = 1;");
        assertThat(shown.html()).contains("&lt;img src=x&gt; &amp; \\x1b[31m é", "&lt;b&gt;\\x00");
        assertThat(shown.html()).doesNotContain("<img src=x", "<b>", "长".repeat(61));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "%%compare                          | needs snippets below it",
                "%%compare 3¶// --- a¶1;            | takes no argument",
                "%%compare¶// --- a¶1;¶// --- a¶2;  | lines 2 and 4 are both called 'a'",
            })
    void aCellThatCannotBeReadSaysWhy(String cell, String reason) {
        assertThat(notebook.attempt(cell.replace('¶', '\n')).traceback()).contains("UsageError", reason);
    }

    @Test
    void aCellWithoutLabelsIsOneSnippet() {
        Outputs shown = notebook.run("%%compare\n" + COPY);
        assertThat(Figures.in(shown)).containsOnlyKeys("the cell");
        assertThat(shown.text()).contains("To compare, open each snippet with a line // --- label");
    }

    @Test
    void tooManySnippetsAreRefused() {
        assertThat(notebook.attempt("%%compare\n" + "// ---\n1;\n".repeat(11)).traceback())
                .contains("may have 10 snippets, and this one has 11");
    }

    @Test
    void eachSnippetMayDeclareItsOwnVersionOfAName() {
        notebook.run("class Row { public $a; }");
        Map<String, Figures> figures = compare("""
                // --- the notebook's
                $row = new Row;
                // --- wide
                declare(strict_types=1);
                class Row { public $a, $b, $c, $d, $e; }
                $row = new Row;""");
        assertThat(figures.values()).extracting(Figures::kept).containsExactly(56L, 128L);
    }

    @Test
    void theKernelsVersionOfPhpIsMeasured() {
        TestNotebook old = new TestNotebook(Profile.ALL.get(0));
        old.run("function eight() { return range(1, 8); } $seen = 1;");
        Outputs shown = old.run("%%compare\n// --- list\n$a = eight();\n// --- reads\n$b = $seen;");
        assertThat(Figures.in(shown).get("list").kept()).isEqualTo(56 + 320);
        assertThat(shown.text()).contains("reads the notebook's $seen");
    }

    @Test
    void aReplayDoesNotIncludeIt() {
        notebook.run("$a = 1;");
        compare("// --- a\n$a = 2; function f() {}");
        assertThat(notebook.session.journal().size()).isOne();
        assertThat(notebook.session.journal().shortfall()).isEmpty();
    }

    private Map<String, Figures> compare(String cell) {
        return Figures.in(notebook.run("%%compare\n" + cell));
    }
}
