package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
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
