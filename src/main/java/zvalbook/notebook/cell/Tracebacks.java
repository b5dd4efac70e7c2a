package zvalbook.notebook.cell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.CellLines;
import zvalbook.vm.Outcome;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.runtime.frames.FoldedTrace;

/** Words the ways in which a cell fails, and quotes the line at fault. */
public final class Tracebacks implements CellLines {
    private static final String RED = "\u001b[31m";
    private static final String BOLD = "\u001b[1m";
    private static final String NORMAL = "\u001b[0m";
    private static final int MAX_MESSAGE = 4000;
    private static final int MAX_LINE = 200;
    private static final int MAX_CAUSES = 10;
    private static final int CONTEXT_LINES = 1;
    private static final int JAVA_FRAMES = 8;

    /** By name, since a function fails in the cell that declared it. */
    private final Map<String, String> sources = new HashMap<>();

    /** The lines of an exception's trace. */
    private record WrittenCalls(List<String> lines) implements FoldedTrace.Calls {
        @Override
        public int count() {
            return lines.size();
        }

        @Override
        public String line(int call) {
            return lines.get(call);
        }

        @Override
        public boolean areAlike(int call, int other) {
            return siteOf(lines.get(call)).equals(siteOf(lines.get(other)));
        }

        /** What stands between the number and the arguments. */
        private static String siteOf(String line) {
            int arguments = line.indexOf('(', line.indexOf(": "));
            return line.substring(0, arguments < 0 ? line.length() : arguments).replaceFirst("^#\\d+", "");
        }
    }

    public void remember(String name, String source) {
        sources.put(name, source);
    }

    @Override
    public String line(String cell, int number) {
        return sourceOf(cell).skip(Math.max(0, number - 1)).findFirst().orElse("");
    }

    public Failure of(Outcome outcome) {
        if (outcome instanceof Outcome.Uncaught uncaught) {
            return ofUncaught(uncaught);
        }
        if (outcome instanceof Outcome.Fatal fatal) {
            Diagnostic error = fatal.diagnostic();
            List<String> lines = quote(error.file(), error.line());
            addTrace(fatal.callers(), lines);
            return failure(error.severity().label(), message(error.message()), lines);
        }
        if (outcome instanceof Outcome.Interrupted stop) {
            List<String> lines = quote(stop.file(), stop.line());
            addTrace(stop.callers(), lines);
            return failure("Interrupted", "the cell was stopped", lines);
        }
        return failure("Exit", "the cell ended with status " + ((Outcome.Exited) outcome).status(), List.of());
    }

    public static Failure ofInterruptApart(Profile profile) {
        return failure("Interrupted", "the cell was stopped while it ran as PHP " + profile.version(), List.of());
    }

    public static Failure ofInterruptedView() {
        return failure("Interrupted", "the view was stopped", List.of());
    }

    public static Failure ofInterruptedTable() {
        return failure("Interrupted", "the code ran to its end, but the table was cut short", List.of());
    }

    public static Failure ofMagic(MagicError error) {
        return failure(error.name(), error.getMessage(), List.of());
    }

    public static Failure ofBug(Throwable bug, boolean recovered) {
        List<String> lines = new ArrayList<>();
        lines.add("This is a fault in zvalbook, not in your code. Please report it to zvalbook's issue tracker,");
        lines.add("with this cell, the cells that it needs, and the lines below.");
        lines.add(recovered ? "The variables were kept, and their counts recounted." : "The VM was started afresh.");
        Arrays.stream(bug.getStackTrace()).limit(JAVA_FRAMES).forEach(frame -> lines.add("  at " + frame));
        return failure("InternalError", Bytes.shortened(bug.toString(), MAX_MESSAGE), lines);
    }

    public static Failure ofFullJavaHeap() {
        return failure(
                "Fatal error",
                "Java's heap is too full to keep the variables, so the VM was started afresh",
                List.of("To give Java more, add -Xmx to argv in the kernel's kernel.json."));
    }

    private Failure ofUncaught(Outcome.Uncaught uncaught) {
        List<String> lines = new ArrayList<>(place(uncaught));
        Outcome.Uncaught cause = uncaught.previous();
        for (int shown = 0; cause != null && shown < MAX_CAUSES; shown++) {
            lines.add("");
            lines.add("Caused by " + headline(Bytes.readable(cause.className()), message(cause.message())));
            lines.addAll(place(cause));
            cause = cause.previous();
        }
        if (cause != null) {
            lines.add("… earlier causes not shown");
        }
        return failure(Bytes.readable(uncaught.className()), message(uncaught.message()), lines);
    }

    private List<String> place(Outcome.Uncaught uncaught) {
        List<String> lines = quote(uncaught.file(), uncaught.line());
        List<String> frames = uncaught.trace().lines().toList();
        if (frames.size() > 1) {
            addTrace(FoldedTrace.of(new WrittenCalls(frames.subList(0, frames.size() - 1))), lines);
        }
        if (uncaught.className().equals("ParseError")
                && sourceOf(uncaught.file())
                        .skip(Math.max(0, uncaught.line() - 1))
                        .limit(1)
                        .anyMatch(line -> Cell.MagicLine.of(line).isPresent())) {
            lines.add("A magic must stand at the start or the end of a cell, without a semicolon.");
        }
        return lines;
    }

    private static void addTrace(List<String> trace, List<String> lines) {
        if (trace.size() > 1) {
            lines.add("Stack trace:");
            trace.forEach(line -> lines.add(Bytes.decode(line)));
        }
    }

    private List<String> quote(String file, int line) {
        List<String> lines = new ArrayList<>();
        if (line > 0) {
            lines.add("in " + Bytes.readable(file) + " on line " + line);
        }
        List<String> source = sourceOf(file).toList();
        int last = Math.min(source.size(), line + CONTEXT_LINES);
        for (int number = Math.max(1, line - CONTEXT_LINES); line > 0 && number <= last; number++) {
            String padding = " "
                    .repeat(String.valueOf(last).length()
                            - String.valueOf(number).length());
            String text = padding + number + " | " + Bytes.shortened(source.get(number - 1), MAX_LINE);
            lines.add(number == line ? RED + "--> " + NORMAL + BOLD + text + NORMAL : "    " + text);
        }
        return lines;
    }

    private Stream<String> sourceOf(String file) {
        return sources.getOrDefault(file, "").lines();
    }

    private static Failure failure(String name, String message, List<String> details) {
        List<String> lines = new ArrayList<>(List.of(headline(name, message)));
        lines.addAll(details);
        return new Failure(name, message, lines);
    }

    private static String headline(String name, String message) {
        return RED + name + NORMAL + (message.isEmpty() ? "" : ": " + message);
    }

    private static String message(String latin1) {
        return Bytes.shortened(Bytes.decode(latin1), MAX_MESSAGE);
    }
}
