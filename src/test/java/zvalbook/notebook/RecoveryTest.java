package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import zvalbook.heap.Block;
import zvalbook.heap.HeapListener;

/** A cell can be cut short anywhere, and the audit must hold afterwards. */
class RecoveryTest {
    @TestFactory
    List<DynamicTest> interruptsAtRandomAllocationsAndFrees() throws IOException {
        try (Stream<Path> files = Stream.concat(
                Files.list(Path.of("src/test/php/language")), Files.list(Path.of("src/test/php/memory")))) {
            return files.filter(file -> file.toString().endsWith(".php"))
                    .sorted()
                    .map(script -> dynamicTest(script.toString(), () -> interruptEachCell(script)))
                    .toList();
        }
    }

    @Test
    void aWeakMapSurvivesAFatalErrorInTheDestructorOfItsValue() {
        TestNotebook notebook = new TestNotebook();
        notebook.run(
                "class D { function __destruct() { str_repeat('x', 1 << 30); } } $k = new stdClass; $m = new WeakMap; $m[$k] = new D;");
        assertThat(notebook.attempt("unset($m);").failure.name()).isEqualTo("Fatal error");
        assertThat(notebook.run("$k;").row("$k").refcount()).isEqualTo("1");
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

    private static void interruptEachCell(Path script) throws IOException {
        TestNotebook notebook = new TestNotebook();
        Fuse fuse = new Fuse(notebook.session);
        notebook.run("%memory off");
        notebook.session.vm().heap().addListener(fuse);
        Random random = new Random(script.getFileName().toString().hashCode());
        String[] cells = Files.readString(script).split("(?m)^// %%.*\n");
        for (String cell : List.of(cells).subList(1, cells.length)) {
            for (int events : new int[] {1 + random.nextInt(10), 1 + random.nextInt(30), 1 + random.nextInt(90), -1}) {
                fuse.eventsLeft = events;
                Failure failure = notebook.attempt(cell).failure;
                assertThat(failure == null ? "" : failure.name())
                        .as("%s%n%s", cell, failure)
                        .isNotEqualTo("InternalError");
            }
        }
    }

    /** Interrupts the session after a number of heap events. */
    private static final class Fuse implements HeapListener {
        private final Session session;
        private int eventsLeft;

        Fuse(Session session) {
            this.session = session;
        }

        @Override
        public void allocated(Block block) {
            if (--eventsLeft == 0) {
                session.interrupt();
            }
        }

        @Override
        public void freed(Block block) {
            allocated(block);
        }
    }
}
