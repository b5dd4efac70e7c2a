package zvalbook.notebook.prelude;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** The cells that a VM has run, and which of their lines declared a name or registered an autoloader. */
public final class CellHistory {
    /**
     * One run of a cell.
     *
     * @param imports those that it inherited
     * @param lastLine the line of its top-level code on which it stopped, if it did not run to its end
     * @param wasCutShort whether an interrupt or a fatal error stopped it, so that running that line again may not end
     */
    record Run(String name, String code, NameScope imports, Path directory, int lastLine, boolean wasCutShort) {}

    /**
     * A line of a cell's top-level code.
     *
     * @param run the cell's place in the history
     * @param isDirect whether the line did the thing itself, and not through a function of the user's
     * @param directory the working directory at that moment
     */
    record Origin(int run, int line, boolean isDirect, Path directory) {}

    private final Vm vm;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Symbol, Origin> declarations = new HashMap<>();
    private final Set<Origin> registrations = new HashSet<>();
    private NameScope imports = NameScope.GLOBAL;
    private Path directory = Path.of("");
    private @Nullable Outcome outcome;

    public CellHistory(Vm vm) {
        this.vm = vm;
    }

    public void beginCell() {
        imports = vm.scripts().compiler().cellImports();
        directory = vm.settings().workingDirectory();
        outcome = null;
    }

    public void declared(Symbol symbol) {
        Origin origin = runningLine();
        if (origin != null) {
            declarations.put(symbol, origin);
        }
    }

    public void addedAutoloader() {
        Origin origin = runningLine();
        if (origin != null) {
            registrations.add(origin);
        }
    }

    /** Null while the cell is being compiled, and inside an autoloader, which another VM will call by itself. */
    private @Nullable Origin runningLine() {
        Frame frame = vm.stack().top;
        if (frame == null || vm.classes().autoloaders().isLoading()) {
            return null;
        }
        boolean isDirect = true;
        for (; frame.caller != null; frame = frame.caller) {
            isDirect = frame.routine.isScript || frame.function.isBuiltin();
        }
        return frame.routine.isScript
                ? new Origin(runs.size(), frame.line(), isDirect, vm.settings().workingDirectory())
                : null;
    }

    public void ended(Outcome how) {
        outcome = how;
    }

    public void endCell(String name, String code) {
        int lastLine = 0;
        if (outcome instanceof Outcome.Completed || outcome instanceof Outcome.Exited) {
            lastLine = Integer.MAX_VALUE;
        } else if (outcome instanceof Outcome.Uncaught thrown) {
            lastLine = outermostLine(name, thrown.file(), thrown.line(), thrown.trace());
        } else if (outcome instanceof Outcome.Interrupted stop) {
            lastLine = outermostLine(name, stop.file(), stop.line(), String.join("\n", stop.callers()));
        } else if (outcome instanceof Outcome.Fatal fatal) {
            lastLine = outermostLine(
                    name, fatal.diagnostic().file(), fatal.diagnostic().line(), String.join("\n", fatal.callers()));
        }
        boolean wasCutShort = lastLine != Integer.MAX_VALUE && !(outcome instanceof Outcome.Uncaught);
        runs.add(new Run(name, code, imports, directory, vm.scripts().cellStarted() ? lastLine : 0, wasCutShort));
    }

    private static int outermostLine(String cell, String file, int line, String trace) {
        return Pattern.compile("(?m)^#\\d+ " + Pattern.quote(cell) + "\\((\\d{1,9})\\)")
                .matcher(trace)
                .results()
                .reduce((inner, outer) -> outer)
                .map(call -> Integer.parseInt(call.group(1)))
                .orElse(file.equals(cell) ? line : 0);
    }

    List<Run> runs() {
        return runs;
    }

    /** The line that last declared a name as it ran, other than through an autoloader. */
    @Nullable
    Origin originOf(Symbol symbol) {
        return declarations.get(symbol);
    }

    Set<Origin> registrations() {
        return registrations;
    }
}
