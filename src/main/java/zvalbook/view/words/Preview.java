package zvalbook.view.words;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.operators.FloatFormat;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.kit.TextWidth;

/** A value on one short line, much as its literal would be written. */
public final class Preview {
    private static final int WIDTH = 28;
    private static final int STRING_BYTES = 24;
    private static final int INNER_STRING_BYTES = 12;
    private static final int DEPTH = 2;

    private final SnapshotGraph graph;

    public Preview(SnapshotGraph graph) {
        this.graph = graph;
    }

    public static boolean showsWhole(BlockCopy.OfString string) {
        return string.length() <= STRING_BYTES;
    }

    /** The value behind a zval, with the length of a string that does not fit. */
    public Text of(Zval zval) {
        Zval target = graph.deref(zval);
        Text text = Text.EMPTY.code(write(target, 0, new HashSet<>()));
        if (graph.nodeOf(target) instanceof BlockCopy.OfString string && !showsWhole(string)) {
            return text.detail(" ").quiet("length " + string.length());
        }
        return text;
    }

    /** The value behind a zval, without a container's contents. */
    public String brief(Zval zval) {
        Zval target = graph.deref(zval);
        return write(target, graph.nodeOf(target) instanceof BlockCopy.OfString ? 0 : DEPTH, new HashSet<>());
    }

    private String write(Zval zval, int depth, Set<Integer> open) {
        BlockCopy node = graph.nodeOf(zval);
        if (node == null) {
            return scalar(zval);
        }
        if (node instanceof BlockCopy.OfString string) {
            int shown = Math.min(string.length(), depth == 0 ? STRING_BYTES : INNER_STRING_BYTES);
            return Bytes.quoted(string.text().substring(0, shown), shown < string.length());
        }
        if (node instanceof BlockCopy.OfReference reference) {
            return "&" + write(reference.target(), depth, open);
        }
        if (node instanceof BlockCopy.OfResource resource) {
            return "resource(" + resource.id() + ") " + (resource.closed() ? "closed" : resource.typeName());
        }
        if (!open.add(zval.node())) {
            return "*RECURSION*";
        }
        String text = node instanceof BlockCopy.OfObject object
                ? object(object, depth, open)
                : "[" + contents(node, depth, open) + "]";
        open.remove(zval.node());
        return text;
    }

    private String object(BlockCopy.OfObject object, int depth, Set<Integer> open) {
        String name = object.laziness() + Bytes.readable(object.className());
        if (object.enumCase() != null) {
            return name + "::" + Bytes.readable(object.enumCase());
        }
        if (object.summary() != null) {
            String rest = depth > 0 || object.properties() == 0 ? "" : ", …";
            return name + " {" + Bytes.readable(object.summary()) + rest + "}";
        }
        return depth > 0 ? name : name + " {" + contents(object, depth, open) + "}";
    }

    private String contents(BlockCopy container, int depth, Set<Integer> open) {
        int room = depth >= DEPTH ? 0 : WIDTH >> depth;
        StringJoiner items = new StringJoiner(", ");
        long next = 0;
        for (Entry entry : container.entries()) {
            String key = Names.keyOf(entry) + (entry.kind() == Entry.Kind.ELEMENT ? " => " : ": ");
            boolean implied = entry.kind() == Entry.Kind.ELEMENT && entry.name() == null && entry.index() == next;
            next = entry.name() == null ? entry.index() + 1 : next;
            String item = room == 0 ? "" : (implied ? "" : key) + write(entry.zval(), depth + 1, open);
            boolean isFirstOfAll = depth == 0 && items.length() == 0;
            if (room == 0 || (TextWidth.columns(items + item) > room && !isFirstOfAll)) {
                return items.add("…").toString();
            }
            items.add(item);
        }
        return container.isCut() ? items.add("…").toString() : items.toString();
    }

    private static String scalar(Zval zval) {
        return switch (zval.type()) {
            case LONG -> Long.toString(zval.bits());
            case DOUBLE -> {
                String digits = FloatFormat.format(zval.asDouble(), FloatFormat.SHORTEST);
                yield digits.contains(".") || !Double.isFinite(zval.asDouble()) ? digits : digits + ".0";
            }
            case UNDEF -> "uninitialized";
            default -> zval.type().name().toLowerCase(Locale.ROOT);
        };
    }
}
