package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.vm.VmThread;

/** The end of a VM, at {@code %reset} and at a shutdown. */
class ResetTest {
    private static final String LOUD =
            "class Loud { function __construct(public $name) {} function __destruct() { echo \"$this->name\\n\"; } }";

    private final TestNotebook notebook = new TestNotebook();

    private String shutDown() {
        return VmThread.call(() -> notebook.session.shutDown(Duration.ofSeconds(2)));
    }

    @Test
    void whatTheEndPrintsIsFoldedInPhpsOrder() {
        notebook.run(
                LOUD,
                "$a = new Loud('a'); $b = new Loud('<b>'); $c = new Loud('shared'); $all = [$c];",
                "register_shutdown_function(fn () => print \"shutdown\\n\"); ob_start(fn ($s) => strtoupper($s)); echo \"held\\n\";");
        Outputs reset = notebook.run("%reset");

        assertThat(reset.order).containsExactly("display", "display");
        assertThat(reset.displays.get(0).text().lines())
                .containsExactly(
                        "The old VM printed 5 lines as it ended.",
                        "    HELD",
                        "    SHUTDOWN",
                        "    <B>",
                        "    A",
                        "    SHARED");
        assertThat(reset.displays.get(0).html()).contains("<details>", "&lt;B&gt;");
    }

    @Test
    void aSilentEndAddsNothing() {
        notebook.run("class Quiet { function __destruct() {} } $q = new Quiet;");
        assertThat(notebook.run("%reset").order).containsExactly("display");
    }

    @Test
    void anExceptionOrAnExitEndsTheDestructorsAsInPhp() {
        notebook.run(LOUD, "$a = new Loud('a'); $b = new class { function __destruct() { throw new Error('no'); } };");
        assertThat(notebook.run("%reset").displays.get(0).text())
                .contains("Fatal error: Uncaught Error: no in In[2]")
                .doesNotEndWith(" a");

        notebook.run(LOUD, "$a = new Loud('a'); $b = new class { function __destruct() { exit('bye'); } };");
        assertThat(notebook.run("%reset").displays.get(0).text()).endsWith("ended.\n    bye");
    }

    @Test
    void thereIsNoInputAtTheEnd() {
        notebook.input.add("never read");
        notebook.run("register_shutdown_function(fn () => var_dump(readline('?'), fgets(STDIN)));");
        Outputs reset = notebook.run("%reset");
        assertThat(reset.prompts).isEmpty();
        assertThat(reset.displays.get(0).text()).endsWith("bool(false)\n    bool(false)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$stuck = new class { function __destruct() { while (true); } };",
                "register_shutdown_function('sleep', 600);",
                "class Again { function __destruct() { $GLOBALS['next'] = new Again; sleep(600); } } $a = [new Again];"
            })
    void codeThatNeverEndsKeepsNoOtherFromSaving(String stuck, @TempDir Path folder) {
        Path log = folder.resolve("log");
        notebook.run(
                "$log = new class { function __destruct() { file_put_contents('%s', 'saved'); } };".formatted(log),
                stuck);
        assertThat(shutDown()).contains("did not finish in time");
        assertThat(log).hasContent("saved");
    }

    @Test
    void anInterruptEndsItAndTheVmIsFreshAllTheSame() throws InterruptedException {
        notebook.run("$old = 1; register_shutdown_function('sleep', 600);");
        assertThat(notebook.interrupt("%reset").failure.name()).isEqualTo("Interrupted");
        assertThat(notebook.run("isset($old)").result).isEqualTo("bool(false)");
    }
}
