package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class VersionsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void outputAndMemoryStandSideBySideWithTheirDifferencesMarked() {
        Outputs cell = notebook.run("%%versions\nvar_dump('foo' == 0, 1); $list = range(1, 3); $n = 1;");

        assertThat(cell.order).containsExactly("display");
        assertThat(cell.text()).isEqualTo("""
                Output: 1 line differs
                   PHP 7.4     PHP 8.5
                ≠  bool(true)  bool(false)
                   int(1)      int(1)
                Memory: 1 symbol differs
                   Symbol  PHP   zval type             Value      Refcount  Heap bytes
                ≠  $list   7.4   ARRAY packed, 3 of 8  [1, 2, 3]  1         376
                           8.5   ARRAY packed, 3 of 8  [1, 2, 3]  1         216
                   $n      both  LONG                  1                    0
                PHP 7.4 +376 bytes · PHP 8.5 +216 bytes · fresh VMs, opcache off""");
        assertThat(TestNotebook.children(cell.document(), "table")).hasSize(2);
    }

    @Test
    void anErrorOnOneSideIsThatSidesResult() {
        assertThat(notebook.run("%%versions\n$q = @(1 / 0);").text())
                .containsPattern("≠ +DivisionByZeroError: Division by zero")
                .containsPattern("\\$q +7.4 +DOUBLE +INF")
                .containsPattern("8.5 +UNDEF");
    }

    @Test
    void itNeitherSeesNorChangesTheNotebook() {
        notebook.run("$read = 1; $grown = [1]; $set = 3;");

        assertThat(notebook.run("%%versions\necho $read, $other; $grown[] = 2; $set = 4;")
                        .text())
                .startsWith("This cell sees no earlier cells, so it did not get the notebook's $read, $grown.\n");
        assertThat(notebook.run("echo $set, count($grown);").stdout).isEqualTo("31");
    }

    @Test
    void eachSideSeesTheFilesAsTheyWereAndChangesNone(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("results.csv"), "a,b");
        Files.writeString(folder.resolve("old"), "<?php echo 'old';");

        String text = notebook.run("%%versions\nchdir('" + folder + "');" + """
                        var_dump(mkdir('d'), rename('old', 'd/new')); include 'd/new';
                        error_log(',c', 3, 'results.csv'); echo file_get_contents('results.csv'), "\\n";
                        $name = tempnam('d', 't'); echo $name, file_put_contents('results.csv', '');
                        """).text();

        assertThat(text)
                .startsWith("Output: the same")
                .contains("olda,b,c", "private copy")
                .doesNotContain("false");
        assertThat(folder.toFile().list()).containsOnly("results.csv", "old");
        assertThat(folder.resolve("results.csv")).hasContent("a,b");
    }

    @Test
    void linksPermissionsAndTheFileClassesChangeNoFileEither(@TempDir Path folder) throws Exception {
        Path kept = Files.writeString(folder.resolve("kept"), "a");
        Object mode = Files.getAttribute(kept, "unix:mode");

        String text = notebook.run("%%versions\nchdir('" + folder + "'); umask(077);" + """
                        symlink('kept', 'soft'); link('kept', 'hard'); chmod('soft', 0604); touch('new');
                        (new SplFileObject('hard', 'a'))->fwrite('b');
                        file_put_contents('php://filter/string.rot13/resource=soft', 'p', FILE_APPEND);
                        printf('%s %s %o %o %d', file_get_contents('kept'), readlink('soft'), fileperms('kept'),
                            fileperms('new'), iterator_count(new FilesystemIterator('.')));
                        """)
                .text();

        assertThat(text).contains("abc kept 100604 100600 4", "private copy");
        assertThat(folder.toFile().list()).containsOnly("kept");
        assertThat(kept).hasContent("a");
        assertThat(Files.getAttribute(kept, "unix:mode")).isEqualTo(mode);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo f();                                    | f()
            new Point;                                   | Point
            $class = 'Po' . 'int'; new $class;           | Point
            echo LIMIT;                                  | LIMIT
            try { f(); } catch (Error $e) { echo 'no'; } | f()
            $object->run();                              | $object
            var_dump(isset($object));                    | $object
            """)
    void aCellThatLacksAnEarlierOneIsNeverCalledTheSame(String code, String name) {
        notebook.run("function f() {} class Point {} const LIMIT = 1; $object = new Point;");
        assertThat(notebook.run("%%versions\n" + code).text())
                .contains("did not get the notebook's " + name + ".")
                .doesNotContain("the same");
    }

    @Test
    void aNameThatTheCellDeclaresItselfIsNotMissed() {
        notebook.run("function f() {} class Point {}");
        assertThat(notebook.run("%%versions\nfunction f() { echo 'Point'; } f();")
                        .text())
                .startsWith("Output: the same");
    }

    @Test
    void twoFailuresAreNotCalledTheSame() {
        assertThat(notebook.run("%%versions\nnowhere();").text())
                .startsWith("Output: no line differs, but both versions failed");
    }

    @Test
    void longOutputAndManySymbolsAreCutAndMarkupStaysText() {
        Outputs cell = notebook.run("%%versions\nfor ($i = 0; $i < 99; $i++) { ${\"v$i\"} = 1; }"
                + " $big = range(1, 1000000); echo str_repeat(\"<b>\\n\", 100000);");

        assertThat(cell.text()).contains("The output is longer.", "61 symbols left out", "$big");
        assertThat(cell.text().lines()).hasSizeLessThan(300);
        assertThat(cell.html()).doesNotContain("<b>");
    }

    @Test
    void anInterruptStopsItAndTheNotebookLivesOn() throws InterruptedException {
        notebook.run("$kept = 1;");
        CompletableFuture<Outputs> running =
                CompletableFuture.supplyAsync(() -> notebook.attempt("%%versions\nwhile (true) {}"));
        while (!running.isDone()) {
            notebook.session.interrupt();
            TimeUnit.MILLISECONDS.sleep(20);
        }

        assertThat(running.join().traceback()).contains("Interrupted", "PHP 7.4");
        assertThat(notebook.run("%%versions\necho 1;").text()).startsWith("Output: the same");
        assertThat(notebook.run("echo $kept;").stdout).isEqualTo("1");
    }
}
