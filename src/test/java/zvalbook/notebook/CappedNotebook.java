package zvalbook.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Display;
import zvalbook.vm.VmThread;

/** A session in a JVM of its own, with a small heap. The JVM is ended if a cell takes minutes. */
final class CappedNotebook implements AutoCloseable {
    private static final int PATIENCE_MINUTES = 3;
    private static final int MAX_OUTPUT = 2000;
    private static final int INTERRUPT_EVERY_MILLIS = 50;
    private static final Gson JSON = new Gson();

    private final Process jvm;
    private final PrintStream requests;
    private final BufferedReader replies;

    private record Request(String code, int times, int interruptAfterMillis, boolean weigh) {}

    /** {@code error} is a name and a message, or empty. {@code liveBytes} is Java's, if it was asked for. */
    record Reply(String output, String error, long liveBytes) {}

    CappedNotebook(int megabytes, boolean audit) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try {
            jvm = new ProcessBuilder(
                            java,
                            "-XX:+UseSerialGC",
                            "-Xmn32m",
                            "-Xmx" + megabytes + "m",
                            "-cp",
                            System.getProperty("java.class.path"),
                            CappedNotebook.class.getName(),
                            Boolean.toString(audit))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        requests = new PrintStream(jvm.getOutputStream(), true, UTF_8);
        replies = jvm.inputReader(UTF_8);
    }

    Reply run(String code) {
        return ask(new Request(code, 1, 0, false));
    }

    Reply runAndInterrupt(String code, int afterMillis) {
        return ask(new Request(code, 1, afterMillis, false));
    }

    /** Runs a cell many times, with its number for each {@code #N}, and weighs what Java then holds. */
    Reply repeat(String code, int times) {
        return ask(new Request(code, times, 0, true));
    }

    @Override
    public void close() {
        jvm.destroyForcibly();
    }

    private Reply ask(Request request) {
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        Future<?> watchdog = answered.orTimeout(PATIENCE_MINUTES, MINUTES).whenComplete((done, late) -> {
            if (late != null) {
                close();
            }
        });
        requests.println(JSON.toJson(request));
        try {
            String line = replies.readLine();
            if (line == null) {
                throw new AssertionError(watchdog.isDone() ? "the cell did not end" : "the JVM died");
            }
            return JSON.fromJson(line, Reply.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            answered.complete(true);
        }
    }

    public static void main(String[] arguments) {
        Server server = new Server(new Session(Profile.DEFAULT, Boolean.parseBoolean(arguments[0])));
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .map(line -> VmThread.call(() -> server.serve(JSON.fromJson(line, Request.class))))
                .forEach(reply -> out.println(JSON.toJson(reply)));
    }

    /** The other end, in the small JVM. */
    private static final class Server implements Frontend {
        private final Session session;
        private final StringBuilder output = new StringBuilder();
        private @Nullable Failure failure;
        private int count;

        Server(Session session) {
            this.session = session;
        }

        Reply serve(Request request) {
            output.setLength(0);
            failure = null;
            ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
            Future<?> interrupts = request.interruptAfterMillis() == 0
                    ? CompletableFuture.completedFuture(true)
                    : clock.scheduleWithFixedDelay(
                            session::interrupt, request.interruptAfterMillis(), INTERRUPT_EVERY_MILLIS, MILLISECONDS);
            try {
                for (int i = 0; i < request.times(); i++) {
                    count++;
                    session.run(request.code().replace("#N", Integer.toString(count)), count, this);
                }
            } finally {
                interrupts.cancel(false);
                clock.shutdown();
            }
            String error = failure == null ? "" : failure.name() + ": " + failure.message();
            return new Reply(output.toString(), error, request.weigh() ? liveBytes() : 0);
        }

        private static long liveBytes() {
            ManagementFactory.getMemoryMXBean().gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }

        @Override
        public void stdout(String text) {
            output.append(text, 0, Math.min(text.length(), MAX_OUTPUT - output.length()));
        }

        @Override
        public void stderr(String text) {
            stdout(text);
        }

        @Override
        public void display(Display display) {}

        @Override
        public void result(Display display) {
            stdout(display.text());
        }

        @Override
        public void error(Failure error) {
            failure = error;
        }

        @Override
        public Optional<String> readLine(String prompt) {
            return Optional.empty();
        }
    }
}
