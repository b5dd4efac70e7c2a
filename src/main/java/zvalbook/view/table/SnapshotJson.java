package zvalbook.view.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.operators.FloatFormat;

/** One line of the {@code snapshots} command, byte for byte as the probe of real PHP prints it. */
public final class SnapshotJson {
    private static final MathContext SIGNIFICANT_DIGITS = new MathContext(18, RoundingMode.HALF_EVEN);

    private final StringBuilder json = new StringBuilder();

    /** What a cell threw. An {@code exit} unwinds as an exception that has no message. */
    public record Thrown(String className, @Nullable String message) {}

    private SnapshotJson(int cell) {
        json.append("{\"cell\":").append(cell);
    }

    public static String line(int cell, @Nullable Thrown thrown, Snapshot snapshot, String output) {
        SnapshotJson line = new SnapshotJson(cell);
        if (thrown != null) {
            line.thrown(thrown);
        }
        line.memory(snapshot);
        return line.end(output);
    }

    /** Real PHP does not survive a fatal error, so there is no memory to describe. */
    public static String fatalLine(int cell, String output) {
        SnapshotJson line = new SnapshotJson(cell);
        line.field("fatal").append(true);
        return line.end(output);
    }

    private String end(String output) {
        text("output", output);
        return json.append('}').toString();
    }

    private void thrown(Thrown thrown) {
        field("error").append('{');
        text("class", thrown.className());
        if (thrown.message() != null) {
            text("message", thrown.message());
        }
        json.append('}');
    }

    private void memory(Snapshot snapshot) {
        field("symbols").append('[');
        for (NamedZval symbol : snapshot.symbols()) {
            entry(symbol.name(), 0, symbol.zval());
        }
        json.append(']');
        field("heap").append('[');
        int id = 0;
        for (BlockCopy node : snapshot.graph().nodes()) {
            separate().append('{');
            field("id").append(++id);
            node(node);
            json.append('}');
        }
        json.append(']');
        field("live_objects").append(snapshot.totals().liveObjects());
        field("gc_roots").append(snapshot.totals().possibleRoots());
    }

    private void node(BlockCopy node) {
        if (node instanceof BlockCopy.OfString string) {
            string(string);
        } else if (node instanceof BlockCopy.OfArray array) {
            array(array);
        } else if (node instanceof BlockCopy.OfObject object) {
            object(object);
        } else if (node instanceof BlockCopy.OfReference reference) {
            text("kind", "reference");
            header(node.header());
            field("target").append('{');
            zval(reference.target());
            json.append('}');
        } else {
            text("kind", "resource");
            header(node.header());
        }
    }

    private void string(BlockCopy.OfString string) {
        text("kind", "string");
        field("interned").append(!string.header().isCounted());
        field("length").append(string.length());
        text("text", string.text());
        if (string.header().isCounted()) {
            header(string.header());
        }
    }

    private void array(BlockCopy.OfArray array) {
        BlockCopy.Header header = array.header();
        text("kind", "array");
        field("immutable").append(!header.isCounted());
        field("count").append(array.count());
        if (header.isCounted()) {
            header(header);
            field("data_bytes").append(header.dataBytes());
            field("packed").append(array.layout() == BlockCopy.Layout.PACKED);
            field("capacity").append(array.capacity());
            field("used").append(array.used());
            field("gc_root").append(header.possibleRoot());
        }
        entries(array);
    }

    private void object(BlockCopy.OfObject object) {
        text("kind", "object");
        text("class", object.className());
        field("handle").append(object.handle());
        header(object.header());
        field("data_bytes").append(object.header().dataBytes());
        field("gc_root").append(object.header().possibleRoot());
        entries(object);
    }

    private void header(BlockCopy.Header header) {
        field("refcount").append(header.refcount());
        field("bytes").append(header.bytes());
    }

    private void entries(BlockCopy container) {
        field("entries").append('[');
        for (Entry entry : container.entries()) {
            entry(entry.name(), entry.index(), entry.zval());
        }
        json.append(']');
    }

    private void entry(@Nullable String name, long index, Zval zval) {
        separate().append('{');
        if (name == null) {
            field("key").append(index);
        } else {
            text("key", name);
        }
        zval(zval);
        json.append('}');
    }

    private void zval(Zval zval) {
        text("type", zval.type().name().toLowerCase(Locale.ROOT));
        if (zval.type() == Type.LONG) {
            field("value").append(zval.bits());
        } else if (zval.type() == Type.DOUBLE) {
            field("value").append(number(zval.asDouble()));
        } else if (zval.hasNode()) {
            field("node").append(zval.node());
        }
    }

    /** As C's {@code %.17e}, which rounds the exact value; Java's pads the shortest digits with zeros. */
    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return '"' + FloatFormat.format(value, FloatFormat.SHORTEST) + '"';
        }
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        return sign + String.format(Locale.ROOT, "%.17e", new BigDecimal(Math.abs(value), SIGNIFICANT_DIGITS));
    }

    /** PHP strings are bytes: each becomes the code point of the same number. */
    private void text(String name, String latin1) {
        field(name).append('"');
        for (int i = 0; i < latin1.length(); i++) {
            char c = latin1.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        json.append('"');
    }

    private StringBuilder field(String name) {
        return separate().append('"').append(name).append("\":");
    }

    private StringBuilder separate() {
        char last = json.charAt(json.length() - 1);
        return last == '{' || last == '[' ? json : json.append(',');
    }
}
