package zvalbook.inspect.changes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.path.Labels;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Takes a bounded {@link Stack}, in the middle of a cell. */
public final class StackCapture {
    /** How many frames, and variables of each, to list; and the steps for adding up what a variable reaches, or none. */
    public record Bounds(int frames, int variables, Limits limits, long stepsForEach) {
        public static final Bounds TABLE = new Bounds(12, 40, Limits.TABLE, 1 << 18);
        public static final Bounds STEP = new Bounds(2, 12, Limits.STEP, 0);
    }

    private final Vm vm;
    private final Bounds bounds;
    private final Capture capture;
    private final Fingerprint.Checksums checksums = new Fingerprint.Checksums();
    private final List<NamedZval> symbols = new ArrayList<>();
    private final List<Stack.Section> sections = new ArrayList<>();
    private final Labels calls = new Labels();

    public StackCapture(Vm vm, BlockNumbers numbers, Bounds bounds) {
        this.vm = vm;
        this.bounds = bounds;
        capture = new Capture(vm.heap(), bounds.limits(), numbers);
    }

    public Stack take() {
        int omitted = 0;
        Frame script = null;
        for (Frame frame = vm.stack().top; frame != null; frame = frame.caller) {
            if (frame.routine.isScript) {
                script = script == null ? frame : script;
            } else if (!frame.function.isBuiltin() && !frame.isConstantExpression()) {
                if (sections.size() < bounds.frames()) {
                    addCall(frame);
                } else {
                    omitted++;
                }
            }
        }
        addSection("", script, variablesOf(vm.globals()));
        return new Stack(
                new Snapshot(symbols, capture.finish(), Snapshot.Totals.of(vm)),
                sections,
                omitted,
                vm.stack().bytes());
    }

    /** The blocks that the stack has shown. */
    public Set<Block> blocks() {
        return capture.blocks();
    }

    private void addCall(Frame frame) {
        Map<String, Value> variables = new LinkedHashMap<>();
        if (frame.self != null) {
            variables.put("this", frame.self);
        }
        if (frame.symbolTable != null) {
            variables.putAll(variablesOf(frame.symbolTable));
        }
        for (int slot = 0; frame.symbolTable == null && slot < frame.routine.variableCount; slot++) {
            if (frame.rawAt(slot) != null) {
                variables.put(frame.routine.variableName(slot).toString(), frame.valueAt(slot));
            }
        }
        addSection(frame.function.readableName(), frame, variables);
    }

    /** The newest variables of a table, since those are the likeliest to be the running cell's. */
    private Map<String, Value> variablesOf(PhpArray table) {
        Deque<Integer> positions = new ArrayDeque<>();
        for (int at = table.lastBefore(table.used());
                at >= 0 && positions.size() <= bounds.variables();
                at = table.lastBefore(at)) {
            if (table.nameAt(at) != null
                    && table.resolvedAt(at) != null
                    && !Superglobals.isPredefined(table.nameAt(at).toString())) {
                positions.push(at);
            }
        }
        Map<String, Value> variables = new LinkedHashMap<>();
        positions.forEach(at -> variables.put(table.nameAt(at).toString(), table.resolvedAt(at)));
        return variables;
    }

    private void addSection(String function, @Nullable Frame frame, Map<String, Value> variables) {
        String scope = function.isEmpty() ? SelectedFrame.scopeOfGlobals(vm) : calls.unique(Labels.ofCall(function));
        List<Report.Row> rows = new ArrayList<>();
        variables.entrySet().stream()
                .skip(Math.max(0, variables.size() - bounds.variables()))
                .forEach(variable -> {
                    NamedZval symbol = new NamedZval(
                            NamedZval.Kind.VARIABLE, variable.getKey(), capture.add(variable.getValue()), scope);
                    symbols.add(symbol);
                    rows.add(new Report.Row(symbol, null, reachedFrom(variable.getValue()), List.of()));
                });
        boolean cut = variables.size() > rows.size();
        sections.add(
                frame == null
                        ? new Stack.Section(function, "", 0, 0, false, rows, cut)
                        : new Stack.Section(
                                function,
                                frame.file().toString(),
                                frame.line(),
                                frame.routine.frameBytes(frame.argumentCount),
                                frame.generator != null,
                                rows,
                                cut));
    }

    private Amount reachedFrom(Value value) {
        return (bounds.stepsForEach() > 0 && value.isCounted())
                ? ReachabilityWalk.from(vm, (Block) value, bounds.stepsForEach(), checksums)
                        .beyondOwn()
                : Amount.NONE;
    }
}
