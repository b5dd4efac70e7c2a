package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.kit.Display;

/** Interrupts that arrive just as the table, a view or the collector starts on a large heap. */
class InterruptedTableTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void fillTheHeap() {
        notebook.run("""
                gc_disable();
                class Node { public $self; public $n = 0; }
                for ($i = 0; $i < 30000; $i++) { $node = new Node; $node->self = $node; $all[] = $node; }
                $small = [1, $i];
                """);
    }

    /** Runs a cell, and interrupts it when it shows its result or its first view. */
    private Outputs interruptAfterFirstOutput(String cell) {
        return notebook.attempt(cell, notebook.new Outputs() {
            @Override
            public void result(Display display) {
                notebook.session.interrupt();
            }

            @Override
            public void display(Display display) {
                super.display(display);
                if (displays.size() == 1) {
                    notebook.session.interrupt();
                }
            }
        });
    }

    @Test
    void anInterruptedTableSaysSoAndMarksWhatItMissed() {
        Outputs table = interruptAfterFirstOutput("$all[29999]->n++; ++$small[0]");
        assertThat(table.traceback()).contains("the table was cut short");
        assertThat(table.text()).contains("The table was interrupted");
        assertThat(table.row("$all").change()).isEqualTo("not fully compared");
        assertThat(table.row("$all").bytes()).contains("at least");
        assertThat(table.row("$small").change()).isEqualTo("changed in place");

        Outputs next = notebook.run("$all[29998]->n++;");
        assertThat(next.row("$all").change()).isEqualTo("not fully compared");
        assertThat(next.row("$all").bytes()).endsWith("reaches " + 30_000 * 80 + " more");
        assertThat(next.row("$small").change()).isEmpty();
        assertThat(notebook.run("$i++;").row("$all").change()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%why $all", "%gc", "%heap", "%census", "%graph", "%expect reaches($all) > 0"})
    void anInterruptedViewLeavesTheTableWhole(String view) {
        Outputs outputs = interruptAfterFirstOutput("%help\n" + view + "\n$i++;");
        assertThat(outputs.traceback()).contains("the view was stopped");
        assertThat(outputs.text()).doesNotContain("at least", "not fully compared", "interrupted");
    }

    @Test
    void anInterruptedCollectionKeepsTheVariablesAndTheGarbage() {
        notebook.run("$all = array_slice($all, 0, 10000); unset($node);");
        int objects = notebook.session.report().after().totals().liveObjects();
        // The collector asks for the temporaries just before it starts.
        notebook.session.vm().heap().collector().watch(loopsOnly -> {
            if (loopsOnly && notebook.session.vm().heap().collector().runs() == 0) {
                notebook.session.interrupt();
            }
            return List.of();
        });
        Outputs stopped = notebook.attempt("gc_collect_cycles();");
        assertThat(stopped.traceback()).contains("the cell was stopped");
        assertThat(stopped.row("$all").change()).isEmpty();
        assertThat(notebook.session.report().after().totals().liveObjects()).isEqualTo(objects);
        assertThat(notebook.run("echo gc_collect_cycles(), ' ', count($all);").stdout)
                .isEqualTo("20000 10000");
    }
}
