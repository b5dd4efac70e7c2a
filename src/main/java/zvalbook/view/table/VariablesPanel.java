package zvalbook.view.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** A report's symbols as the tree of a debugger's side panel: the table's figures, on one line for each zval. */
public final class VariablesPanel {
    /** Shared containers are listed under each holder, so the tree can be far larger than the snapshot. */
    private static final int MAX_LINES_FOR_ONE = 300;

    private static final int MAX_LINES_FOR_ALL = 6000;
    private static final String MORE = "…";

    private final SnapshotGraph graph;
    private final Preview preview;
    private final RowWriter writer;
    private final Set<Integer> open = new HashSet<>();
    private int linesLeft = MAX_LINES_FOR_ALL;
    private int linesLeftInSymbol;

    /** A zval, and those inside its value. */
    public record Line(String name, String words, List<Line> children) {}

    private VariablesPanel(Report report) {
        graph = report.after().graph();
        preview = new Preview(graph);
        writer = new RowWriter(report);
    }

    public static List<Line> of(Report report) {
        VariablesPanel panel = new VariablesPanel(report);
        List<Line> lines = new ArrayList<>();
        for (NamedZval symbol : report.after().symbols()) {
            panel.linesLeftInSymbol = Math.min(MAX_LINES_FOR_ONE, panel.linesLeft);
            lines.add(panel.line(Names.of(symbol), symbol.zval()));
        }
        int omitted = report.omitted().total();
        if (omitted > 0) {
            lines.add(more(omitted + " more"));
        }
        return lines;
    }

    /** Terse, and with the value last, since a narrow panel cuts the line. */
    private Line line(String name, Zval zval) {
        StringJoiner words = new StringJoiner(" · ").add(zval.type().name());
        BlockCopy node = graph.nodeOf(zval);
        if (node != null && node.header().isCounted()) {
            words.add("rc " + writer.refcount(zval).words());
            words.add(writer.bytes(zval).words() + " B");
            words.add("#" + node.header().number());
        } else if (node != null) {
            words.add(writer.refcount(zval).words());
        }
        return new Line(name, words.add(preview.of(zval).words()).toString(), childrenOf(graph.deref(zval)));
    }

    private List<Line> childrenOf(Zval zval) {
        BlockCopy node = graph.nodeOf(zval);
        if (node == null || !open.add(zval.node())) {
            return List.of();
        }
        int shown = Math.min(node.entries().size(), linesLeftInSymbol);
        linesLeftInSymbol -= shown;
        linesLeft -= shown;
        List<Line> lines = new ArrayList<>();
        for (Entry entry : node.entries().subList(0, shown)) {
            lines.add(line(nameOf(entry), entry.zval()));
        }
        if (node.isCut() || shown < node.entries().size()) {
            lines.add(more(node instanceof BlockCopy.OfArray array ? (array.count() - shown) + " more" : "more"));
        }
        open.remove(zval.node());
        return lines;
    }

    private static String nameOf(Entry entry) {
        String scope =
                entry.kind() == Entry.Kind.PROPERTY && entry.name() != null ? PropertyNames.scopeOf(entry.name()) : "";
        String visibility = scope.equals("*") ? "protected " : "private ";
        return (scope.isEmpty() ? "" : visibility) + Names.keyOf(entry);
    }

    private static Line more(String howMany) {
        return new Line(MORE, howMany + ", not shown", List.of());
    }
}
