package zvalbook.notebook.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.graph.Statics;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.table.StackTable;
import zvalbook.view.table.VarDump;
import zvalbook.view.table.VariablesPanel;
import zvalbook.view.table.VariablesPanel.Line;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Answers the debugger's questions about the {@link SelectedFrame}, while no PHP code runs. */
public final class FrameViews {
    private static final int MAX_VARIABLES = 500;
    private static final String TABLE = "%memory";
    private static final List<String> MAGICS =
            List.of("%why", "%graph", "%zval", "%gc", "%heap", "%census", "%dump", "%expect");

    /** A client asks for a view by a line's name alone, so a global that a local hides needs another. */
    private static final String HIDDEN_GLOBAL = PathStep.Variable.GLOBAL + " ";

    /** Each name is a question, which the line's magnifier asks. */
    private static final List<Line> VIEWS = List.of(
            new Line("%graph", "this frame as a diagram", List.of()),
            new Line(TABLE, "the table of all frames", List.of()),
            new Line("%gc", "roots and garbage", List.of()),
            new Line("%heap", "retained bytes, chunks and bins", List.of()));

    private final MagicHost notebook;
    private final Vm vm;
    private final BlockNumbers numbers;

    /** One list in the variables panel. */
    public record Scope(String name, List<Line> lines) {}

    /** A view, or a value with the lines that it opens to. */
    public record Answer(Display display, List<Line> children) {}

    FrameViews(MagicHost notebook, BlockNumbers numbers) {
        this.notebook = notebook;
        this.numbers = numbers;
        vm = notebook.vm();
    }

    /** {@code notes} go before the frame's own variables. */
    List<Scope> scopes(List<Line> notes) {
        Frame frame = SelectedFrame.of(vm);
        boolean isGlobal = frame == null || SelectedFrame.isGlobal(frame);
        List<Line> own = variables();
        List<Scope> scopes = new ArrayList<>();
        scopes.add(new Scope(
                isGlobal ? "Globals" : "Locals",
                Stream.concat(notes.stream(), own.stream()).toList()));
        if (!isGlobal) {
            scopes.add(new Scope("Globals", globalsBeside(own)));
        }
        List<Line> statics = statics();
        if (!statics.isEmpty()) {
            scopes.add(new Scope("Statics", statics));
        }
        scopes.add(new Scope("Views", VIEWS));
        return scopes;
    }

    private List<Line> variables() {
        Map<String, Value> variables = SelectedFrame.variables(vm, MAX_VARIABLES + 1);
        return lines(NamedZval.Kind.VARIABLE, variables);
    }

    private List<Line> globalsBeside(List<Line> locals) {
        List<String> taken = locals.stream().map(Line::name).toList();
        return SelectedFrame.during(vm, null, this::variables).stream()
                .map(line -> taken.contains(line.name())
                        ? new Line(HIDDEN_GLOBAL + line.name(), line.words(), line.children())
                        : line)
                .toList();
    }

    private List<Line> statics() {
        Map<String, Value> values = new LinkedHashMap<>();
        Statics.of(vm).stream()
                .filter(entry -> entry.value() != null)
                .limit(MAX_VARIABLES + 1)
                .forEach(entry -> values.put(entry.label(), entry.value()));
        return lines(NamedZval.Kind.STATIC_PROPERTY, values);
    }

    /** The panel's line for a value that has no name. */
    Line line(String name, Value value) {
        Line line = lines(NamedZval.Kind.VARIABLE, Map.of("value", value)).get(0);
        return new Line(name, line.words(), line.children());
    }

    private List<Line> lines(NamedZval.Kind kind, Map<String, Value> values) {
        Capture capture = new Capture(vm.heap(), Limits.TABLE, numbers);
        List<NamedZval> symbols = values.entrySet().stream()
                .limit(MAX_VARIABLES)
                .map(entry -> new NamedZval(kind, entry.getKey(), capture.add(entry.getValue())))
                .toList();
        List<Report.Row> rows = symbols.stream()
                .map(symbol -> new Report.Row(symbol, null, Amount.NONE, List.of()))
                .toList();
        Snapshot snapshot = new Snapshot(symbols, capture.finish(), Snapshot.Totals.of(vm));
        List<Line> lines = new ArrayList<>(VariablesPanel.of(Report.of(snapshot, rows)));
        if (values.size() > symbols.size()) {
            lines.add(new Line("…", "more, not shown", List.of()));
        }
        return lines;
    }

    /** Answers a magic, or an expression that only reads. */
    Answer evaluate(String question) {
        Optional<Cell.MagicLine> magic = Cell.MagicLine.of(question);
        if (magic.isPresent()) {
            return new Answer(join(show(magic.get(), new StoppedHost(notebook, numbers))), List.of());
        }
        Value value = ReadOnlyExpression.of(question).valueIn(vm);
        String dump = VarDump.of(ValueSnapshot.of(vm.heap(), value));
        Line line = line(question, value);
        return new Answer(Display.plain(value.isCounted() ? line.words() + "\n" + dump : dump), line.children());
    }

    /** The views for a line of the panel. */
    Display render(String name) {
        if (name.startsWith("%")) {
            return evaluate(name).display();
        }
        if (name.startsWith(HIDDEN_GLOBAL)) {
            return SelectedFrame.during(vm, null, () -> render(name.substring(HIDDEN_GLOBAL.length())));
        }
        if (PathParser.parse(Bytes.encode(name)).filter(this::namesSymbol).isEmpty()) {
            throw new DebugRefusal(
                    "Only a variable has views here. For a part of one, ask the debug console: %why $a[0]");
        }
        if (ValuePath.resolve(vm, Bytes.encode(name)) == null && SelectedFrame.of(vm) != null) {
            return SelectedFrame.during(vm, null, () -> render(name));
        }
        StoppedHost host = new StoppedHost(notebook, numbers);
        return join(Stream.of("%graph", "%why", "%zval")
                .flatMap(view -> show(new Cell.MagicLine(view, name), host).stream())
                .toList());
    }

    /** The name of a line inside a container, such as {@code next} or {@code "k"}, could be taken for a constant's. */
    private boolean namesSymbol(HeapPath path) {
        return !(path.last() instanceof PathStep.Named named)
                || Statics.of(vm).stream().anyMatch(row -> row.label().equals(named.label()));
    }

    private List<Display> show(Cell.MagicLine magic, StoppedHost host) {
        if (magic.name().equals(TABLE) && magic.argument().isEmpty()) {
            return List.of(StackTable.of(host.inspector().stack()));
        }
        if (!MAGICS.contains(magic.name())) {
            throw new DebugRefusal("At a stop you can ask " + String.join(", ", MAGICS) + ", " + TABLE
                    + " without an argument, or an expression that only reads.");
        }
        Displays shown = new Displays(new ArrayList<>());
        try {
            host.magics()
                    .require(magic.name())
                    .prepare(magic.argument(), host, shown)
                    .run();
        } catch (MagicError error) {
            throw new DebugRefusal(error.name() + ": " + error.getMessage());
        }
        // Only a claim that holds says nothing.
        return shown.all().isEmpty() ? List.of(Display.plain("True.")) : shown.all();
    }

    private static Display join(List<Display> displays) {
        if (displays.size() == 1) {
            return displays.get(0);
        }
        return new Display(
                displays.stream().map(Display::text).collect(Collectors.joining("\n\n")),
                displays.stream()
                        .flatMap(display -> Stream.ofNullable(display.html()))
                        .collect(Collectors.joining("<br>")));
    }

    private record Displays(List<Display> all) implements Frontend {
        @Override
        public void stdout(String text) {
            all.add(Display.plain(text));
        }

        @Override
        public void stderr(String text) {
            stdout(text);
        }

        @Override
        public void display(Display display) {
            all.add(display);
        }

        @Override
        public void result(Display display) {
            all.add(display);
        }

        @Override
        public void error(Failure failure) {
            throw new DebugRefusal(failure.name() + ": " + failure.message());
        }

        @Override
        public Optional<String> readLine(String prompt) {
            return Optional.empty();
        }
    }
}
