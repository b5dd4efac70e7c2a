package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** The views, and recovery from a fatal error, on the SPL's containers. */
class ContainerViewsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void theTableSeesANumberChangeInsideAContainer() {
        notebook.run("$a = new SplFixedArray(2); $b = new SplFixedArray(2);");
        TestNotebook.Outputs outputs = notebook.run("$a[1] = 5;");
        assertThat(outputs.row("$a").change()).isNotEmpty();
        assertThat(outputs.row("$b").change()).isEmpty();
    }

    @Test
    void aPathMayLeadIntoAList() {
        notebook.run("$q = new SplQueue; $q[] = 1; $q[] = $text = strrev('olleh');", "%expect refcount($q[1]) == 2");
        assertThat(notebook.run("%why $q[1]").text()).containsPattern("\\$q\\[1] +element \\(this name\\)");
    }

    @Test
    void storageCountsAmongWhatAContainerReaches() {
        notebook.run(
                "$q = new SplQueue; $q[] = 1; $q[] = 2; $h = new SplMinHeap;",
                "%expect reaches($q) == 24 + 2 * 32",
                "%expect reaches($h) == 64 + 1024");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SplFixedArray    | $c->setSize($c->getSize() + 9999); $c[0] = new stdClass;
            SplQueue         | $c[] = [$c];
            SplMinHeap       | $c->insert(1);
            SplPriorityQueue | $c->insert(new stdClass, 1);
            SplObjectStorage | $c[new stdClass] = $c;
            """)
    void aContainerSurvivesTheMemoryLimit(String className, String growth) {
        notebook.run("ini_set('memory_limit', '4M'); $c = new " + className + ";");
        assertThat(notebook.attempt("while (true) { " + growth + " }").traceback())
                .contains("Allowed memory size");
        assertThat(notebook.run("%heap").text()).contains("$c");
        notebook.run("unset($c); gc_collect_cycles();", "%expect objects == 0");
    }
}
