package zvalbook.view.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.Outline;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** What a container in the table opens to: a line for each entry, which may open in turn. */
public final class Contents {
    private static final int MAX_LINES_FOR_ONE = 60;
    private static final int MAX_LINES_FOR_ALL = 1500;

    private final SnapshotGraph graph;
    private final Preview preview;
    private final Set<Integer> open = new HashSet<>();
    private int linesLeft = MAX_LINES_FOR_ALL;
    private int linesLeftInRow;

    public Contents(SnapshotGraph graph) {
        this.graph = graph;
        preview = new Preview(graph);
    }

    List<Outline> ofRow(Zval zval) {
        linesLeftInRow = Math.min(MAX_LINES_FOR_ONE, linesLeft);
        return of(zval);
    }

    private List<Outline> of(Zval held) {
        Zval zval = graph.deref(held);
        BlockCopy node = graph.nodeOf(zval);
        int shown = node == null ? 0 : Math.min(node.entries().size(), linesLeftInRow);
        if (shown == 0 || !open.add(zval.node())) {
            return List.of();
        }
        linesLeftInRow -= shown;
        linesLeft -= shown;
        List<Outline> lines = new ArrayList<>();
        for (Entry entry : node.entries().subList(0, shown)) {
            lines.add(new Outline(line(entry), of(entry.zval())));
        }
        if (node.isCut() || shown < node.entries().size()) {
            String more = node instanceof BlockCopy.OfArray array ? (array.count() - shown) + " more" : "more";
            lines.add(new Outline(Text.EMPTY.quiet("… " + more + ", not shown"), List.of()));
        }
        open.remove(zval.node());
        return lines;
    }

    private Text line(Entry entry) {
        Text line = Text.EMPTY;
        if (entry.kind() == Entry.Kind.PROPERTY && entry.name() != null) {
            String scope = Names.scopeOf(entry.name());
            line = scope.isEmpty() ? line : line.aside(scope.equals("*") ? "protected " : "private ");
        }
        String arrow = entry.kind() == Entry.Kind.ELEMENT ? " => " : ": ";
        return line.code(Names.keyOf(entry) + arrow + preview.brief(entry.zval()))
                .then(factsOf(entry.zval()));
    }

    /** The number, count and bytes of the block that a zval points at, and of a reference's target. */
    public Text factsOf(Zval zval) {
        Text line = Text.EMPTY;
        BlockCopy node = graph.nodeOf(zval);
        if (node instanceof BlockCopy.OfReference reference) {
            line = line.quiet(" reference").then(facts(reference));
            node = graph.nodeOf(reference.target());
            line = node == null ? line : line.lineBreak().quiet("→");
        }
        return node == null ? line : line.then(facts(node));
    }

    private static Text facts(BlockCopy node) {
        BlockCopy.Header header = node.header();
        if (!header.isCounted()) {
            return Text.EMPTY.quiet(node instanceof BlockCopy.OfString ? " interned" : " immutable");
        }
        String replaced = node instanceof BlockCopy.OfObject object && object.classReplaced() ? ", old class" : "";
        return Text.of(" ")
                .block(header.number(), header.refcount() > 1)
                .plain(" ")
                .aside("refcount " + header.refcount() + ", " + header.ownBytes() + " bytes" + replaced);
    }
}
