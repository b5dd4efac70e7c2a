package zvalbook.view.table;

import java.util.HashSet;
import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.operators.FloatFormat;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;

/** A cell's result as var_dump would print it, but bounded, and without asking an object's {@code __debugInfo}. */
public final class VarDump {
    private static final int MAX_VALUES = 300;
    private static final String INDENT = "  ";

    private final SnapshotGraph graph;
    private final StringBuilder text = new StringBuilder();
    private final Set<Integer> open = new HashSet<>();
    private int values;

    private VarDump(SnapshotGraph graph) {
        this.graph = graph;
    }

    public static String of(ValueSnapshot value) {
        VarDump dump = new VarDump(value.graph());
        dump.write(value.zval(), "");
        return dump.text.toString();
    }

    private void write(Zval held, String indent) {
        values++;
        Zval zval = graph.deref(held);
        BlockCopy node = graph.nodeOf(zval);
        if (open.contains(zval.node())) {
            text.append("*RECURSION*");
            return;
        }
        if (graph.nodeOf(held) instanceof BlockCopy.OfReference ref
                && ref.header().refcount() > 1) {
            text.append('&');
        }
        if (node instanceof BlockCopy.OfArray array) {
            text.append("array(" + array.count() + ")");
            writeEntries(zval, array.count(), indent);
        } else if (node instanceof BlockCopy.OfObject object && object.enumCase() == null) {
            text.append(object.laziness() + "object(" + Bytes.readable(object.className()) + ")#" + object.handle());
            // What a builtin class holds is listed as the table lists it.
            long state = object.entries().stream()
                    .filter(entry -> entry.kind() == Entry.Kind.STATE)
                    .count();
            int count = object.properties() + (int) state;
            if (object.summary() != null) {
                text.append(" ").append(Bytes.readable(object.summary()));
            }
            text.append(" (" + count + ((state > 0 && object.isCut()) ? " or more)" : ")"));
            writeEntries(zval, count, indent);
        } else {
            text.append(node == null ? scalar(zval) : leaf(node));
        }
    }

    private void writeEntries(Zval container, int count, String indent) {
        open.add(container.node());
        String inner = indent + INDENT;
        text.append(" {\n");
        int left = count;
        for (Entry entry : graph.nodeOf(container).entries()) {
            boolean undefined = entry.zval().type() == Type.UNDEF;
            if (values < MAX_VALUES && (!undefined || entry.declaredType() != null)) {
                text.append(inner)
                        .append('[')
                        .append(key(entry))
                        .append("]=>\n")
                        .append(inner);
                if (undefined) {
                    text.append("uninitialized(" + Bytes.readable(entry.declaredType()) + ")");
                } else {
                    write(entry.zval(), inner);
                    left--;
                }
                text.append('\n');
            }
        }
        if (left > 0) {
            text.append(inner).append("… ").append(left).append(left < count ? " more\n" : " not shown\n");
        }
        text.append(indent).append('}');
        open.remove(container.node());
    }

    private static String key(Entry entry) {
        String name = entry.name();
        if (name == null) {
            return Long.toString(entry.index());
        }
        if (entry.kind() == Entry.Kind.STATE) {
            return Bytes.decode(name);
        }
        String scope = entry.kind() == Entry.Kind.PROPERTY ? PropertyNames.scopeOf(name) : "";
        if (scope.isEmpty()) {
            return '"' + Bytes.decode(name) + '"';
        }
        String visibility = scope.equals("*") ? "protected" : '"' + Bytes.decode(scope) + "\":private";
        return '"' + Bytes.decode(PropertyNames.unmangled(name)) + "\":" + visibility;
    }

    private static String leaf(BlockCopy node) {
        if (node instanceof BlockCopy.OfString string) {
            int left = string.length() - string.text().length();
            String cut = left == 0 ? "" : " … " + Text.counted(left, "more byte");
            return "string(" + string.length() + ") \"" + Bytes.decode(string.text()) + '"' + cut;
        }
        if (node instanceof BlockCopy.OfResource resource) {
            return "resource(" + resource.id() + ") of type (" + resource.typeName() + ")";
        }
        BlockCopy.OfObject enumCase = (BlockCopy.OfObject) node;
        return "enum(" + Bytes.readable(enumCase.className() + "::" + enumCase.enumCase()) + ")";
    }

    private static String scalar(Zval zval) {
        return switch (zval.type()) {
            case LONG -> "int(" + zval.bits() + ")";
            case DOUBLE -> "float(" + FloatFormat.format(zval.asDouble(), FloatFormat.SHORTEST) + ")";
            case TRUE -> "bool(true)";
            case FALSE -> "bool(false)";
            default -> "NULL";
        };
    }
}
