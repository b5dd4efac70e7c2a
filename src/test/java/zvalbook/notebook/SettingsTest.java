package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook.Outputs;

/** The settings whose effect no recording of real PHP can hold. */
class SettingsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void theTimeLimitEndsEachCellThatPassesIt() {
        Outputs first = notebook.attempt("$kept = 'yes'; set_time_limit(1); while (true);");
        assertThat(first.traceback()).contains("Maximum execution time of 1 second exceeded");

        assertThat(notebook.run("echo $kept;").stdout).isEqualTo("yes");

        Outputs later =
                notebook.attempt("function wide($n) { return $n ? wide($n - 1) + wide($n - 1) : 0; } wide(200);");
        assertThat(later.traceback()).contains("Maximum execution time of 1 second exceeded");
    }

    @Test
    void theTimeLimitCountsWhatFibersUse() {
        notebook.run("$fiber = new Fiber(function () { set_time_limit(1); while (true); });");
        assertThat(notebook.attempt("$fiber->start();").traceback()).contains("Maximum execution time of 1 second");

        // By now one thread has used more than the limit, and that must not count again.
        Outputs brief = notebook.run("""
                (new Fiber(fn () => set_time_limit(1)))->start();
                usleep(1_200_000);
                for ($i = 0; $i < 3; $i++);
                echo 'in time';""");
        assertThat(brief.stdout).isEqualTo("in time");
    }

    @Test
    void sleepDoesNotCountTowardsTheTimeLimit() {
        assertThat(notebook.run("ini_set('max_execution_time', 1); usleep(1_200_000); echo 'awake';").stdout)
                .isEqualTo("awake");
    }

    @Test
    void aChangeThatWouldMatterAndIsNotModelledIsRefused() {
        Outputs cell = notebook.run("var_dump(ini_set('error_prepend_string', '>'), ini_get('error_prepend_string'));");

        assertThat(cell.stderr).contains("zvalbook does not support changing error_prepend_string");
        assertThat(cell.stdout).isEqualTo("bool(false)\nstring(0) \"\"\n");
    }

    @Test
    void aCellThatAsksForTheEnvironmentGetsIt() {
        assertThat(notebook.run("echo count(getenv()), ' ', count($_ENV);").stdout)
                .isEqualTo(System.getenv().size() + " " + System.getenv().size());
    }
}
