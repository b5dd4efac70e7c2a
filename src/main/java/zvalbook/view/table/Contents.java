package zvalbook.view.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Outline;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** What a value in the table opens to: the text of a long string, or a line for each entry, which may open in turn. */
public final class Contents {
    private static final int MAX_LINES_FOR_ONE = 60;
    private static final int MAX_LINES_FOR_ALL = 1500;

    /** Of the strings inside containers. A symbol's own string always opens. */
    private static final int MAX_INNER_BYTES = 30_000;

    private final SnapshotGraph graph;
    private final Preview preview;
    private final Set<Integer> open = new HashSet<>();
    private int linesLeft = MAX_LINES_FOR_ALL;
    private int linesLeftInRow;
    private int innerBytesLeft = MAX_INNER_BYTES;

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
        if (node instanceof BlockCopy.OfString string) {
            return Preview.showsWhole(string) || !takeRoomFor(string) ? List.of() : textOf(string);
        }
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
            lines.add(notShown(more));
        }
        open.remove(zval.node());
        return lines;
    }

    private boolean takeRoomFor(BlockCopy.OfString string) {
        if (open.isEmpty()) {
            return true;
        }
        innerBytesLeft -= string.text().length();
        return innerBytesLeft >= 0;
    }

    private static List<Outline> textOf(BlockCopy.OfString string) {
        int hidden = string.length() - string.text().length();
        String text = Bytes.characters(string.text(), hidden > 0).stream()
                .map(character -> character.equals("\\n") ? character + "\n" : character)
                .collect(Collectors.joining("", "\"", hidden > 0 ? "…\"" : "\""));
        Outline passage = new Outline(Text.EMPTY.passage(text.replaceFirst("\n\"$", "\"")), List.of());
        return hidden > 0 ? List.of(passage, notShown(Text.counted(hidden, "more byte"))) : List.of(passage);
    }

    private static Outline notShown(String what) {
        return new Outline(Text.EMPTY.quiet("… " + what + ", not shown"), List.of());
    }

    private Text line(Entry entry) {
        Text line = Text.EMPTY;
        if (entry.kind() == Entry.Kind.PROPERTY && entry.name() != null) {
            String scope = PropertyNames.scopeOf(entry.name());
            line = scope.isEmpty() ? line : line.quiet(scope.equals("*") ? "protected " : "private ");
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
            line = line.detail(" ").quiet("reference ").then(facts(reference));
            node = graph.nodeOf(reference.target());
            return node == null ? line : line.detail(" ").quiet("→ ").then(facts(node));
        }
        if (node == null) {
            return line;
        }
        return (node.header().isCounted() ? line.detail(" ") : line.plain(" ")).then(facts(node));
    }

    private static Text facts(BlockCopy node) {
        BlockCopy.Header header = node.header();
        if (!header.isCounted()) {
            return Text.EMPTY.quiet(node instanceof BlockCopy.OfString ? "interned" : "immutable");
        }
        String replaced = node instanceof BlockCopy.OfObject object && object.classReplaced() ? ", old class" : "";
        return Text.EMPTY
                .block(header.number(), header.refcount() > 1)
                .plain(" ")
                .quiet("refcount " + header.refcount() + ", " + header.ownBytes() + " bytes" + replaced);
    }
}
