package zvalbook.view.reports;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import zvalbook.heap.Type;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.structs.Struct;
import zvalbook.inspect.structs.Struct.Doubt;
import zvalbook.inspect.structs.Struct.Field;
import zvalbook.inspect.structs.Structs;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.table.RowWriter;
import zvalbook.view.words.Preview;

/** What {@code %zval} shows: each struct field by field, with a word on what the field means. */
public final class StructView {
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry("u1.type_info", "type + 256 × type_flags"),
            entry("value", "unused: the type says it all"),
            entry("h", "the hash"),
            entry("len", "bytes, without the closing NUL"),
            entry("u.v.nIteratorsCount", "loops that walk it by reference"),
            entry("arData", "the buckets, which follow the hash slots"),
            entry("arPacked", "the zvals, which follow the hash slots"),
            entry("nNumUsed", "places taken, holes included"),
            entry("nNumOfElements", "count()"),
            entry("nTableSize", "places that there is room for"),
            entry("nInternalPointer", "where current() looks"),
            entry("nNextFreeElement", "the key that [] = would use; the smallest integer stands for 0"),
            entry("handlers", "the functions that read, write and free it"),
            entry("properties", "no table by name has been built"),
            entry("sources.ptr", "the typed properties that hold it"),
            entry("ptr", "the stream behind it"));

    private final SnapshotGraph graph;
    private final Preview preview;
    private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);

    private StructView(SnapshotGraph graph) {
        this.graph = graph;
        preview = new Preview(graph);
    }

    public static Display of(Structs structs) {
        StructView view = new StructView(structs.graph());
        Sheet sheet = new Sheet();
        for (Struct struct : structs.structs()) {
            sheet.add(StructTable.of(view.title(struct), view.rows(struct)));
            if (struct.subject().type() == Type.UNDEF) {
                sheet.note("unset() wrote only the type. The value word is as it was, but holds no count, and PHP"
                        + " will not read it again.");
            }
            view.addElements(struct.elements(), sheet);
        }
        view.doubts.stream()
                .map(StructView::explain)
                .filter(note -> !note.isEmpty())
                .forEach(sheet::note);
        return sheet.footer(List.of(
                        Text.EMPTY.quiet("PHP " + structs.phpVersion() + " on x86-64, opcache off"),
                        Text.EMPTY.quiet("addresses are simulated")))
                .display();
    }

    private Text title(Struct struct) {
        Text title = Text.EMPTY.name(struct.type()).plain(" ");
        if (!struct.path().isEmpty()) {
            return title.name(Bytes.readable(struct.path())).quiet(" · " + Zval.BYTES + " bytes");
        }
        BlockCopy node = graph.nodeOf(struct.subject());
        if (struct.address().isEmpty()) {
            return title.quiet(
                    "· " + (node.header().isCounted() ? "with the compiled code" : RowWriter.homeOfUncounted(node)));
        }
        return title.then(label(node))
                .plain(" at ")
                .code(struct.address())
                .quiet(" · asked for " + sum(struct, Struct.Allocation::asked) + " bytes, given "
                        + sum(struct, Struct.Allocation::given));
    }

    private static String sum(Struct struct, Function<Struct.Allocation, Long> bytes) {
        return struct.allocations().stream().map(bytes).map(Object::toString).collect(Collectors.joining(" + "));
    }

    private List<List<Text>> rows(Struct struct) {
        List<List<Text>> rows = new ArrayList<>();
        for (Field field : struct.fields()) {
            Text name = Text.EMPTY.code(field.name());
            if (field.name().equals("val")) {
                rows.add(List.of(name, Text.EMPTY.code(preview.brief(field.target())), Text.EMPTY));
            } else {
                Text said = meaning(field);
                String known = MEANINGS.getOrDefault(field.name().replace("val.", ""), "");
                rows.add(List.of(name, value(field), said.isEmpty() ? Text.EMPTY.quiet(known) : said));
            }
        }
        return rows;
    }

    private void addElements(Struct.Elements elements, Sheet sheet) {
        if (elements.shown().isEmpty()) {
            return;
        }
        List<String> headings = new ArrayList<>(List.of(elements.name()));
        elements.shown().get(0).forEach(field -> headings.add(field.name()));
        List<Sheet.Row> rows = new ArrayList<>();
        for (List<Field> element : elements.shown()) {
            List<Text> cells = new ArrayList<>(List.of(Text.EMPTY.code("[" + rows.size() + "]")));
            for (Field field : element) {
                Text meaning = meaning(field);
                cells.add(
                        meaning.isEmpty()
                                ? value(field)
                                : value(field).plain(" ").then(meaning));
            }
            rows.add(new Sheet.Row(cells, false));
        }
        sheet.grid(headings, Set.of(), rows);
        if (elements.omitted() > 0) {
            sheet.note("… " + elements.omitted() + " more, not shown");
        }
    }

    private Text value(Field field) {
        doubts.add(field.doubt());
        Text value = Text.EMPTY.code(Bytes.readable(field.value()));
        return markOf(field.doubt()).isEmpty()
                ? value
                : value.quiet(markOf(field.doubt())).hint(explain(field.doubt()));
    }

    private Text meaning(Field field) {
        if (field.target() == null) {
            return field.constants().isEmpty()
                    ? Text.EMPTY
                    : Text.EMPTY.quiet(Bytes.readable(String.join(" | ", field.constants())));
        }
        BlockCopy node = graph.nodeOf(field.target());
        Text what = node instanceof BlockCopy.OfReference || node instanceof BlockCopy.OfArray
                ? Text.EMPTY.quiet(node instanceof BlockCopy.OfArray ? "array" : "reference")
                : Text.EMPTY.code(preview.brief(field.target()));
        return node.header().isCounted()
                ? label(node).plain(" ").then(what)
                : Text.EMPTY
                        .quiet(node instanceof BlockCopy.OfString ? "interned " : "immutable ")
                        .then(what);
    }

    private static Text label(BlockCopy node) {
        return Text.EMPTY.block(node.header().number(), node.header().refcount() > 1);
    }

    private static String markOf(Doubt doubt) {
        return switch (doubt) {
            case NONE, NOT_MODELLED -> "";
            case LAZY_HASH -> "*";
            case CHECKED_AS_UTF8 -> "†";
            case KNOWN_AT_START -> "‡";
            case EARLIER_KEYS -> "§";
            case POINTER_AT_HOLE -> "¶";
            case ROOT_OF_ANOTHER_VERSION -> "°";
        };
    }

    private static String explain(Doubt doubt) {
        return switch (doubt) {
            case NONE -> "";
            case NOT_MODELLED -> "? Not modelled.";
            case LAZY_HASH -> "* The engine leaves 0 here until it needs the hash, as for a key.";
            case CHECKED_AS_UTF8 -> "† The engine adds IS_STR_VALID_UTF8 (512) once it knows the text to be UTF-8.";
            case KNOWN_AT_START ->
                "‡ Differs for a word that the engine knows at its start (+384), text known to be UTF-8 (+512) or a class's name.";
            case EARLIER_KEYS -> "§ HASH_FLAG_STATIC_KEYS (16) stays clear in an array that once had a counted key.";
            case POINTER_AT_HOLE -> "¶ If its element was removed, this version has moved it on to the next.";
            case ROOT_OF_ANOTHER_VERSION ->
                "° After some builtins, such as sort(), this version adds no possible root.";
        };
    }
}
