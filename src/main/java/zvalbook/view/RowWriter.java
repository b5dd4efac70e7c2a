package zvalbook.view;

import java.util.List;
import zvalbook.heap.Type;
import zvalbook.inspect.Amount;
import zvalbook.inspect.Graph;
import zvalbook.inspect.Node;
import zvalbook.inspect.Report;
import zvalbook.inspect.Symbol;
import zvalbook.inspect.Zval;

/** Puts a report's rows into words. */
final class RowWriter {
    private static final String ARROW = " → ";

    private final Graph graph;
    private final Preview preview;
    private final Holders holders;
    private final Contents contents;
    private final Phrases phrases;

    RowWriter(Report report) {
        graph = report.after().graph();
        preview = new Preview(graph);
        holders = new Holders(report.after());
        contents = new Contents(graph);
        phrases = new Phrases(holders);
    }

    TableRow write(Report.Row row) {
        Symbol symbol = row.symbol();
        Zval zval = symbol.zval();
        boolean unset = zval.type() == Type.UNDEF;
        List<Text> cells = List.of(
                Text.EMPTY.name(Names.of(symbol)),
                type(zval),
                unset ? Text.EMPTY : preview.of(zval),
                refcount(zval),
                unset ? Text.EMPTY : bytes(zval).then(reached(row.reached())),
                unset ? Text.EMPTY : block(zval, symbol),
                phrases.of(row));
        return new TableRow(cells, contents.ofRow(zval), row.isChanged(), unset);
    }

    private Text type(Zval zval) {
        Type type = zval.type();
        Text name = Text.of(type.name()).hint("IS_" + type.name() + " (" + type.ordinal() + ")");
        Node node = graph.nodeOf(zval);
        if (node instanceof Node.OfReference reference) {
            return name.lineBreak().quiet("to ").then(type(reference.target()));
        }
        if (node instanceof Node.OfArray array && array.header().isCounted()) {
            String filled = ", " + array.count() + " of " + array.capacity();
            return switch (array.layout()) {
                case NO_STORAGE -> name.quiet(" no storage yet");
                case PACKED -> name.quiet(" packed" + filled).hint("Elements, and the slots that it has room for");
                case HASHED -> name.quiet(" hashed" + filled).hint("Elements, and the buckets that it has room for");
            };
        }
        if (node instanceof Node.OfObject object) {
            Text text = name.quiet(" handle " + object.handle());
            return object.classReplaced()
                    ? text.quiet(", ").strong("old class").hint("A later cell has declared this class again")
                    : text;
        }
        return name;
    }

    Text refcount(Zval zval) {
        Node node = graph.nodeOf(zval);
        if (node == null) {
            return Text.EMPTY;
        }
        if (!node.header().isCounted()) {
            return Text.EMPTY.quiet(node instanceof Node.OfString ? "interned" : "immutable");
        }
        Text count = Text.EMPTY.strong(node.header().refcount());
        return node instanceof Node.OfReference reference && reference.target().hasNode()
                ? count.quiet(ARROW).then(refcount(reference.target()))
                : count;
    }

    Text bytes(Zval zval) {
        Node node = graph.nodeOf(zval);
        if (node == null || !node.header().isCounted()) {
            return Text.EMPTY.quiet("0");
        }
        Node.Header header = node.header();
        Text own = Text.EMPTY.strong(header.ownBytes());
        if (header.dataBytes() > 0) {
            String data = node instanceof Node.OfArray ? " of storage" : " of property table";
            return own.hint(header.bytes() + " + " + header.dataBytes() + data);
        }
        return node instanceof Node.OfReference reference && reference.target().hasNode()
                ? own.quiet(ARROW).then(bytes(reference.target()))
                : own;
    }

    private static Text reached(Amount reached) {
        if (reached.bytes() == 0 && !reached.lowerBound()) {
            return Text.EMPTY;
        }
        return Text.EMPTY
                .lineBreak()
                .quiet("reaches " + (reached.lowerBound() ? "at least " : "") + reached.bytes() + " more")
                .hint("The bytes of all that it leads to besides its own, whoever else holds them");
    }

    private Text block(Zval zval, Object owner) {
        Node node = graph.nodeOf(zval);
        if (node == null) {
            return Text.EMPTY.quiet("in the zval");
        }
        if (!node.header().isCounted()) {
            return Text.EMPTY.quiet(homeOfUncounted(node));
        }
        Text label = holders.label(zval, owner);
        if (node instanceof Node.OfReference reference && reference.target().hasNode()) {
            Text gap = node.header().refcount() > 1 ? Text.EMPTY.lineBreak().quiet("→ ") : Text.EMPTY.aside(ARROW);
            return label.then(gap).then(block(reference.target(), reference));
        }
        return label;
    }

    /** The engine starts with the empty string and all strings of one byte, whether or not any code names them. */
    static String homeOfUncounted(Node node) {
        if (!(node instanceof Node.OfString string)) {
            return "the shared empty array";
        }
        return switch (string.length()) {
            case 0 -> "the shared empty string";
            case 1 -> "a shared one-byte string";
            default -> "with the compiled code";
        };
    }
}
