package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.view.kit.Display;

/** A cell can be cut short anywhere, and the audit must hold afterwards. */
class RecoveryTest {
    /** Real PHP goes on to use the freed object. */
    @Test
    void aHandlerMayFreeTheObjectWhoseMissingPropertyIsBeingChanged() {
        TestNotebook notebook = new TestNotebook();
        notebook.run("set_error_handler(function () { $GLOBALS['o'] = null; }); $o = new stdClass;");
        assertThat(notebook.attempt("$o->none .= 'a';").traceback()).contains("Object was released while assigning");
    }

    @Test
    void aWeakMapSurvivesAFatalErrorInTheDestructorOfItsValue() {
        TestNotebook notebook = new TestNotebook();
        notebook.run(
                "class D { function __destruct() { str_repeat('x', 1 << 30); } } $k = new stdClass; $m = new WeakMap; $m[$k] = new D;");
        assertThat(notebook.attempt("unset($m);").failure.name()).isEqualTo("Fatal error");
        assertThat(notebook.run("$k;").row("$k").refcount()).isEqualTo("1");
    }

    /** Java's try-with-resources would keep the first failure, and go on as if the destructor had returned. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class S { function __serialize() { return new D; } } try { serialize(new S); } catch (TypeError) {}",
                "class S implements JsonSerializable { function jsonSerialize(): array { return [chr(255), new D]; } } json_encode(new S);"
            })
    void aFatalErrorInADestructorOutranksTheFailureThatReleasedItsObject(String cell) {
        TestNotebook notebook = new TestNotebook();
        notebook.run("class D { function __destruct() { str_repeat('x', 1 << 30); } } $kept = range(1, 3);");
        assertThat(notebook.attempt(cell).failure.message()).startsWith("Allowed memory size");
        assertThat(notebook.run("count($kept)").result).isEqualTo("int(3)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%gc", "%heap", "%why $a", "%heap $a", "%census", "%why array", "%why $a $a[0]"})
    void anInterruptStopsAViewAndSparesTheNext(String magic) {
        TestNotebook notebook = new TestNotebook();
        TestNotebook.Outputs stopped = notebook.attempt("$a = range(1, 3); 1\n" + magic, notebook.new Outputs() {
            @Override
            public void result(Display display) {
                notebook.session.interrupt();
            }
        });
        assertThat(stopped.failure.message()).isEqualTo("the view was stopped");
        assertThat(notebook.run(magic).displays).isNotEmpty();
    }

    @Test
    void aBugInAViewIsOwnedUpTo() {
        TestNotebook notebook = new TestNotebook();
        TestNotebook.Outputs failed = notebook.attempt("$a = range(1, 3);", notebook.new Outputs() {
            @Override
            public void display(Display display) {
                throw new IllegalStateException("broken");
            }
        });
        assertThat(failed.traceback()).contains("a fault in zvalbook", "issue tracker", "The variables were kept");
        assertThat(notebook.run("count($a)").result).isEqualTo("int(3)");
    }

    @Test
    void aComparisonOfExponentialLengthCanBeInterrupted() {
        TestNotebook notebook = new TestNotebook();
        notebook.run("$a = [1]; $b = [1]; for ($i = 0; $i < 60; $i++) { $a = [$a, $a]; $b = [$b, $b]; }");
        Thread interrupter = new Thread(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(200_000_000);
                notebook.session.interrupt();
            }
        });
        interrupter.start();
        try {
            assertThat(notebook.attempt("$a == $b;").failure.name()).contains("Interrupt");
        } finally {
            interrupter.interrupt();
        }
    }
}
