package zvalbook.view.table;

import java.util.List;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.TextDifference;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.TableRow;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Holders;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** Puts a report's rows into words. */
public final class RowWriter {
    private static final String ARROW = " → ";

    private final SnapshotGraph graph;
    private final Preview preview;
    private final Holders holders;
    private final Contents contents;
    private final Phrases phrases;

    public RowWriter(Report report) {
        graph = report.after().graph();
        preview = new Preview(graph);
        holders = new Holders(report.after());
        contents = new Contents(graph);
        phrases = new Phrases(holders);
    }

    public TableRow write(Report.Row row) {
        NamedZval symbol = row.symbol();
        Zval zval = symbol.zval();
        boolean unset = zval.type() == Type.UNDEF;
        Text value = unset ? Text.EMPTY : preview.of(zval);
        List<Text> difference = List.of();
        if (row.difference() instanceof TextDifference.Exact exact
                && isShortString(zval, graph)
                && isShortString(row.before().zval(), row.before().graph())) {
            value = StringChange.marked(exact);
        } else if (row.difference() != null) {
            difference = StringChange.lines(row.difference());
        }
        List<Text> cells = List.of(
                Text.EMPTY.name(Names.of(symbol)),
                unset && !symbol.isVariable() ? Text.EMPTY.quiet("no zval") : type(zval),
                value,
                refcount(zval),
                unset ? Text.EMPTY : bytes(zval).then(reached(row.reached())),
                unset ? Text.EMPTY : block(zval, symbol),
                phrases.of(row));
        return new TableRow(cells, contents.ofRow(zval), difference, row.isChanged(), unset && symbol.isVariable());
    }

    private static boolean isShortString(Zval zval, SnapshotGraph graph) {
        return graph.nodeOf(graph.deref(zval)) instanceof BlockCopy.OfString string && Preview.showsWhole(string);
    }

    private Text type(Zval zval) {
        Type type = zval.type();
        Text name = Text.of(type.name()).hint("IS_" + type.name() + " (" + type.ordinal() + ")");
        BlockCopy node = graph.nodeOf(zval);
        if (node instanceof BlockCopy.OfReference reference) {
            return name.lineBreak().quiet("to ").then(type(reference.target()));
        }
        if (node instanceof BlockCopy.OfArray array && array.header().isCounted()) {
            String filled = ", " + array.count() + " of " + array.capacity();
            return switch (array.layout()) {
                case NO_STORAGE -> name.detail(" ").quiet("no storage yet");
                case PACKED ->
                    name.detail(" ").quiet("packed" + filled).hint("Elements, and the slots that it has room for");
                case HASHED ->
                    name.detail(" ").quiet("hashed" + filled).hint("Elements, and the buckets that it has room for");
            };
        }
        if (node instanceof BlockCopy.OfObject object) {
            Text text = name.detail(" ").quiet("handle " + object.handle());
            return object.classReplaced()
                    ? text.quiet(", ").strong("old class").hint("A later cell has declared this class again")
                    : text;
        }
        return name;
    }

    Text refcount(Zval zval) {
        BlockCopy node = graph.nodeOf(zval);
        if (node == null) {
            return Text.EMPTY;
        }
        if (!node.header().isCounted()) {
            return Text.EMPTY.quiet(node instanceof BlockCopy.OfString ? "interned" : "immutable");
        }
        Text count = Text.EMPTY.strong(node.header().refcount());
        return node instanceof BlockCopy.OfReference reference
                        && reference.target().hasNode()
                ? count.quiet(ARROW).then(refcount(reference.target()))
                : count;
    }

    Text bytes(Zval zval) {
        BlockCopy node = graph.nodeOf(zval);
        if (node == null || !node.header().isCounted()) {
            return Text.EMPTY.quiet("0");
        }
        BlockCopy.Header header = node.header();
        Text own = Text.EMPTY.strong(header.ownBytes());
        if (header.dataBytes() > 0) {
            String data = node instanceof BlockCopy.OfArray ? " of storage" : " of property table";
            return own.hint(header.bytes() + " + " + header.dataBytes() + data);
        }
        return node instanceof BlockCopy.OfReference reference
                        && reference.target().hasNode()
                ? own.quiet(ARROW).then(bytes(reference.target()))
                : own;
    }

    private static Text reached(Amount reached) {
        if (reached.bytes() == 0 && !reached.lowerBound()) {
            return Text.EMPTY;
        }
        return Text.EMPTY
                .detail(" ")
                .quiet("reaches " + (reached.lowerBound() ? "at least " : "") + reached.bytes() + " more")
                .hint("The bytes of all that it leads to besides its own, whoever else holds them");
    }

    private Text block(Zval zval, Object owner) {
        BlockCopy node = graph.nodeOf(zval);
        if (node == null) {
            return Text.EMPTY.small("in the zval");
        }
        if (!node.header().isCounted()) {
            return Text.EMPTY.small(homeOfUncounted(node));
        }
        Text label = holders.label(zval, owner);
        if (node instanceof BlockCopy.OfReference reference
                && reference.target().hasNode()) {
            Text gap = node.header().refcount() > 1 ? Text.EMPTY.lineBreak().quiet("→ ") : Text.EMPTY.quiet(ARROW);
            return label.then(gap).then(block(reference.target(), reference));
        }
        return label;
    }

    /** The engine starts with the empty string and all strings of one byte, whether or not any code names them. */
    public static String homeOfUncounted(BlockCopy node) {
        if (!(node instanceof BlockCopy.OfString string)) {
            return "the shared empty array";
        }
        return switch (string.length()) {
            case 0 -> "the shared empty string";
            case 1 -> "a shared one-byte string";
            default -> "with the compiled code";
        };
    }
}
