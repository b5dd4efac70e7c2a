package zvalbook.notebook.replay;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.inspect.changes.Report;
import zvalbook.notebook.prelude.CellHistory;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FilePaths;

/** The code that one VM has run and what came of it, up to the first cell that PHP could not run in the same way. */
public final class Journal {
    static final int MAX_OUTPUT_BYTES = 1 << 16;

    /** A long session would otherwise keep every cell's output and table. */
    private static final long MAX_BYTES = 4 << 20;

    private static final int BYTES_PER_RECORD = 150;

    private final List<Entry> entries = new ArrayList<>();
    private final StringBuilder output = new StringBuilder();
    private final Tape tape = new Tape();
    private final CallSites callSites = new CallSites();
    private final Map<String, String> includedSources = new HashMap<>();
    private @Nullable Vm watched;
    private @Nullable CellHistory history;
    private String directory = "";
    private int calls;
    private boolean outputCut;
    private @Nullable String obstacle;
    private @Nullable String end;
    private int cellsAfterEnd;
    private long bytes;
    private String thrown = "";

    /**
     * One cell. Its strings, but for the name, are in Latin-1.
     *
     * @param directory the working directory in which it was compiled
     * @param output with the warnings, as php-cli prints them
     * @param thrown the class and the message of the exception that left it, if one did
     * @param fileCalls how many of its calls to file functions are on the tape
     */
    record Entry(
            String name,
            String code,
            String directory,
            String output,
            boolean outputCut,
            String thrown,
            List<ReplayedVariable> variables,
            int fileCalls) {}

    /** Starts to record what a new VM gets from outside. */
    public void watch(Vm vm) {
        watched = vm;
        history = new CellHistory(vm);
        vm.setWitness(new Recorder(vm, this));
    }

    /** Of all cells, even those that no replay can follow. */
    public CellHistory history() {
        return history;
    }

    /** An included file as it was when it was last compiled, in Latin-1; empty for any other. */
    public String sourceOf(String path) {
        return includedSources.getOrDefault(path, "");
    }

    void included(String path, String source) {
        includedSources.put(path, source);
    }

    public void beginCell() {
        directory = FilePaths.nameOf(watched.settings().workingDirectory());
        history.beginCell();
        calls = 0;
        output.setLength(0);
        outputCut = false;
        obstacle = null;
        thrown = "";
    }

    public void printed(byte[] bytes, int from, int to) {
        int kept = Math.min(to - from, MAX_OUTPUT_BYTES - output.length());
        outputCut |= kept < to - from;
        if (kept > 0) {
            output.append(new String(bytes, from, kept, StandardCharsets.ISO_8859_1));
        }
    }

    /** Notes what the running cell did that no replay can follow, in words that follow "which". */
    public void cannotReplay(String deed) {
        obstacle = obstacle == null ? deed : obstacle;
    }

    public void ended(Outcome outcome) {
        history.ended(outcome);
        if (outcome instanceof Outcome.Uncaught uncaught) {
            thrown = uncaught.className() + ": " + uncaught.message();
        } else if (outcome instanceof Outcome.Fatal) {
            cannotReplay("ended in a fatal error");
        } else if (outcome instanceof Outcome.Exited) {
            cannotReplay("called exit");
        } else if (outcome instanceof Outcome.Interrupted) {
            cannotReplay("was interrupted");
        }
    }

    public void endCell(String name, String code, Report report) {
        history.endCell(name, code);
        bytes += code.length()
                + output.length()
                + thrown.length()
                + BYTES_PER_RECORD * (report.rows().size() + 1L);
        if (bytes > MAX_BYTES) {
            cannotReplay("took the session past the " + (MAX_BYTES >> 20) + " MB that are kept for a replay");
        }
        if (end != null) {
            cellsAfterEnd++;
        } else if (obstacle != null) {
            end = name + ", which " + obstacle;
        } else {
            entries.add(new Entry(
                    name,
                    Bytes.encode(code),
                    directory,
                    output.toString(),
                    outputCut,
                    thrown,
                    ReplayedVariable.in(report),
                    calls));
            tape.endCell();
        }
    }

    /** What the last cell printed, warnings included, in Latin-1; null if that was too much to keep. */
    public @Nullable String lastOutput() {
        return outputCut ? null : output.toString();
    }

    /** The number of cells that can be replayed. */
    public int size() {
        return entries.size();
    }

    /** Whether a replay could still get as far as the running code. */
    boolean isRecording() {
        return end == null && obstacle == null;
    }

    /** Those of the user's code, in lower case. */
    List<String> declaredFunctions() {
        return watched.functions().names().stream()
                .map(name -> Symbol.of(Symbol.Kind.FUNCTION, name))
                .filter(function -> !watched.builtins().has(function))
                .map(Symbol::key)
                .toList();
    }

    Tape tape() {
        return tape;
    }

    CallSites callSites() {
        return callSites;
    }

    void countFileCall() {
        calls++;
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** Why a replay cannot go to the end of the session; empty if it can. */
    public String shortfall() {
        if (end == null) {
            return "";
        }
        return "The replay stops before " + end + ". That cell"
                + (cellsAfterEnd == 0 ? " was" : " and the " + cellsAfterEnd + " after it were")
                + " not compared. %reset starts a new session.";
    }
}
