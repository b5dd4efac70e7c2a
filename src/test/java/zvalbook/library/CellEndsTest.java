package zvalbook.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import zvalbook.profile.Profile;
import zvalbook.vm.Console;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;

/** What becomes of output buffers and of sleep() when a notebook's cell ends. */
class CellEndsTest {
    private final StringBuilder output = new StringBuilder();
    private final StringBuilder errors = new StringBuilder();
    private final CompletableFuture<Void> flushed = new CompletableFuture<>();
    private final Vm vm =
            Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.NOTEBOOK, true, List.of("test")), new Recorder());

    @Test
    void aBufferOutlivesItsCellAndSaysSo() {
        run("ob_start(); echo 'held';");
        assertEquals("", output.toString());
        run("ob_end_flush();");
        assertEquals("held", output.toString());
        assertEquals(
                "Output buffering is on, and holds back 4 bytes. ob_end_flush() ends the innermost buffer.\n",
                errors.toString());
    }

    @Test
    void aBufferThatExhaustsMemoryIsDropped() {
        assertInstanceOf(
                Outcome.Fatal.class,
                run("ini_set('memory_limit', '8M'); ob_start(fn($s) => $s); for (;;) echo str_repeat('x', 99999);"));
        run("echo ob_get_level(), memory_get_usage() < 1 << 20;");
        assertEquals("01", output.toString());
    }

    @Test
    void aCallbackThatOpensABufferEndsOnlyItsCell() {
        assertInstanceOf(Outcome.Fatal.class, run("ob_start(fn() => ob_start()); ob_end_flush();"));
        run("ob_start(); echo 'again'; ob_end_flush();");
        assertEquals("again", output.toString());
    }

    @Test
    void anInterruptEndsSleep() {
        CompletableFuture<Void> interrupted = flushed.thenRunAsync(vm::interrupt);
        assertInstanceOf(Outcome.Interrupted.class, run("sleep(PHP_INT_MAX);"));
        interrupted.join();
    }

    private Outcome run(String code) {
        Outcome outcome = vm.runCell(code, "In[1]", result -> {});
        vm.audit();
        return outcome;
    }

    private final class Recorder implements Console {
        @Override
        public void write(byte[] bytes, int from, int to) {
            output.append(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1));
        }

        @Override
        public void writeError(byte[] bytes, int from, int to) {
            errors.append(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1));
        }

        @Override
        public void flush() {
            flushed.complete(null);
        }

        @Override
        public String readLine(String prompt) {
            return null;
        }
    }
}
