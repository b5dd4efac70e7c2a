package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a notebook adds to PHP's lazy objects: the views show them as they are, and an interrupt leaves them lazy. */
class LazyObjectsTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void declare() {
        notebook.run("""
                class Report { public $rows = []; }
                $class = new ReflectionClass('Report'); $rows = range(1, 3); $stuck = false;
                function fill($report) { echo 'initialized'; $report->rows = [$GLOBALS['rows']]; while ($GLOBALS['stuck']) {} }
                $ghost = $class->newLazyGhost(function ($report) use ($rows) { fill($report); });
                $proxy = $class->newLazyProxy(function () { fill($report = new Report); return $report; });""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ghost",
                "$proxy",
                "%why $ghost",
                "%zval $proxy",
                "%graph",
                "%heap",
                "%heap $proxy",
                "%census",
                "%why $ghost $proxy",
                "%gc",
                "%why $proxy->rows",
                "%expect $ghost->rows == []"
            })
    void lookingInitializesNothing(String look) {
        assertThat(notebook.attempt(look).stdout).doesNotContain("initialized");

        assertThat(notebook.run(
                                "echo $class->isUninitializedLazyObject($ghost), $class->isUninitializedLazyObject($proxy);")
                        .stdout)
                .isEqualTo("11");
    }

    @Test
    void theTableSaysWhichAreLazy() {
        TestNotebook.Outputs before = notebook.run("[$ghost, $proxy];");
        assertThat(before.row("$ghost").value()).contains("lazy ghost Report");
        assertThat(before.row("$proxy").value()).contains("lazy proxy Report");

        TestNotebook.Outputs after = notebook.run("$ghost->rows; $proxy->rows;");
        assertThat(after.row("$ghost").value()).contains("Report").doesNotContain("lazy");
        assertThat(after.row("$proxy").value()).contains("lazy proxy Report", "instance");
    }

    @Test
    void whyFindsWhatAnInitializerHasCaptured() {
        assertThat(notebook.run("%why $rows").text()).containsPattern("\\$rows in .*initializer in \\$ghost");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$ghost", "$proxy"})
    void anInterruptedInitializerLeavesItLazy(String object) throws InterruptedException {
        assertThat(notebook.interrupt("$stuck = true; " + object + "->rows;")
                        .failure
                        .name())
                .isEqualTo("Interrupted");

        assertThat(notebook.run("$stuck = false; echo count((array) %1$s), count(%1$s->rows);".formatted(object))
                        .stdout)
                .isEqualTo("0initialized1");
    }
}
