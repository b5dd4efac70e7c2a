package zvalbook.view.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Change;
import zvalbook.inspect.diagram.Diagram;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.table.RowWriter;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** Puts a diagram into words. The garbage is a picture of its own, so a pointer into or out of it is written as a number. */
final class Cards {
    private static final int MAX_KEY = 24;
    private static final int MAX_PATH = 32;
    private static final int MAX_VALUE = 30;
    private static final int MAX_CLASS = 80;

    private final Diagram diagram;
    private final SnapshotGraph graph;
    private final Preview preview;
    private final Map<Integer, Diagram.Box> boxes = new HashMap<>();

    Cards(Diagram diagram) {
        this.diagram = diagram;
        graph = diagram.graph();
        preview = new Preview(graph);
        diagram.boxes().forEach(box -> boxes.put(box.node(), box));
    }

    Card stack() {
        return frame(Card.STACK, "", diagram.roots(), diagram.omittedRoots());
    }

    Card frame(int id, String title, List<Diagram.Root> roots, int omitted) {
        List<Card.Row> rows = new ArrayList<>();
        for (Diagram.Root root : roots) {
            String name = root.isPath() ? Bytes.readable(root.symbol().name()) : Names.of(root.symbol());
            Card.Row row = row(Bytes.shortened(name, MAX_PATH), root.symbol().zval(), false, root.changed());
            rows.add(root.counts() ? row : new Card.Row(row.key(), row.type(), row.value(), row.target(), true, false));
        }
        String aside = omitted > 0 ? "… " + omitted + " more" : diagram.isOfPaths() ? "not asked for" : "no variables";
        return Card.ofStack(id, title, rows, omitted > 0 || rows.isEmpty() ? List.of(aside) : List.of());
    }

    List<Card> blocks(boolean garbage) {
        return diagram.boxes().stream()
                .filter(box -> box.garbage() == garbage)
                .map(this::card)
                .toList();
    }

    /** Whether a zval of the picture points at a counted block that has no box. */
    boolean leadsFurther() {
        Stream<Zval> inside = diagram.boxes().stream()
                .flatMap(
                        box -> Stream.concat(box.slots().stream().map(Diagram.Slot::zval), box.weakTargets().stream()));
        return Stream.concat(diagram.roots().stream().map(root -> root.symbol().zval()), inside)
                .anyMatch(zval -> isCounted(zval) && !boxes.containsKey(zval.node()));
    }

    private Card card(Diagram.Box box) {
        BlockCopy node = graph.nodes().get(box.node() - 1);
        BlockCopy.Header header = node.header();
        List<Card.Row> rows = new ArrayList<>();
        for (Zval target : box.weakTargets()) {
            Card.Row row = row("", target, box.garbage(), false);
            String key = node instanceof BlockCopy.OfObject object
                            && object.className().equals("WeakMap")
                    ? "key, handle " + ((BlockCopy.OfObject) graph.nodeOf(target)).handle()
                    : "referent";
            rows.add(new Card.Row(key, "weak", row.value(), row.target(), true, false));
        }
        for (Diagram.Slot slot : box.slots()) {
            String key = slot.entry() == null ? "val" : Bytes.shortened(Names.keyOf(slot.entry()), MAX_KEY);
            rows.add(row(key, slot.zval(), box.garbage(), slot.changed()));
        }
        int before = box.changes().stream()
                .filter(change -> change.kind() == Change.Kind.REFCOUNT)
                .mapToInt(change -> (int) change.amount())
                .findFirst()
                .orElse(header.refcount());
        return new Card(
                box.node(),
                structOf(node),
                new Card.Count(box.number(), header.refcount(), before, header.ownBytes(), box.garbage()),
                Bytes.shortened(contentOf(node, box.node()), MAX_CLASS),
                header.isCounted() ? layoutOf(node) + header.ownBytes() + " bytes" : RowWriter.homeOfUncounted(node),
                rows,
                asides(box, node),
                box.changes().stream().map(Cards::phrase).toList());
    }

    private Card.Row row(String key, Zval zval, boolean inGarbage, boolean changed) {
        Diagram.Box target = boxes.get(zval.node());
        if (target != null && target.garbage() == inGarbage) {
            String number = target.number() == 0 ? "" : "#" + target.number();
            return new Card.Row(key, zval.type().name(), number, zval.node(), false, changed);
        }
        String value;
        if (isCounted(zval)) {
            value = target == null ? "not drawn" : "→ #" + target.number();
        } else {
            // The type of null, false and true is all that there is to say.
            boolean hasValue = zval.type().compareTo(Type.TRUE) > 0;
            value = hasValue ? Bytes.shortened(preview.brief(zval), MAX_VALUE) : "";
        }
        return new Card.Row(key, zval.type().name(), value, Card.STACK, false, changed);
    }

    private boolean isCounted(Zval zval) {
        return zval.hasNode() && graph.nodeOf(zval).header().isCounted();
    }

    private List<String> asides(Diagram.Box box, BlockCopy node) {
        List<String> asides = new ArrayList<>();
        if (node.isCut()) {
            asides.add(
                    node instanceof BlockCopy.OfArray array
                            ? "… " + (array.count() - box.slots().size()) + " more"
                            : "… more");
        }
        long inGarbage = diagram.boxes().stream()
                .filter(holder -> holder.garbage() && !box.garbage() && box.number() != 0)
                .flatMap(holder -> holder.slots().stream())
                .filter(slot -> slot.zval().node() == box.node())
                .count();
        if (inGarbage > 0) {
            asides.add(Text.counted(inGarbage, "holder") + " in the garbage");
        }
        if (box.otherHolders() > 0) {
            asides.add(Text.counted(box.otherHolders(), "holder") + " not drawn");
        }
        return asides;
    }

    private static String structOf(BlockCopy node) {
        if (node instanceof BlockCopy.OfString) {
            return "string";
        }
        if (node instanceof BlockCopy.OfArray) {
            return "array";
        }
        if (node instanceof BlockCopy.OfObject) {
            return "object";
        }
        return node instanceof BlockCopy.OfReference ? "reference" : "resource";
    }

    private String contentOf(BlockCopy node, int id) {
        if (node instanceof BlockCopy.OfString) {
            return preview.brief(new Zval(Type.STRING, 0, id));
        }
        if (node instanceof BlockCopy.OfObject) {
            return preview.brief(new Zval(Type.OBJECT, 0, id));
        }
        if (node instanceof BlockCopy.OfResource resource) {
            return resource.closed() ? "closed" : resource.typeName();
        }
        return node.header().isCounted() ? "" : "[]";
    }

    private static String layoutOf(BlockCopy node) {
        if (node instanceof BlockCopy.OfString string) {
            return "length " + string.length() + " · ";
        }
        if (node instanceof BlockCopy.OfArray array) {
            String filled = ", " + array.count() + " of " + array.capacity() + " · ";
            return switch (array.layout()) {
                case NO_STORAGE -> "no storage yet · ";
                case PACKED -> "packed" + filled;
                case HASHED -> "hashed" + filled;
            };
        }
        if (node instanceof BlockCopy.OfObject object) {
            return (object.classReplaced() ? "old class, " : "") + "handle " + object.handle() + " · ";
        }
        return node instanceof BlockCopy.OfResource resource ? "handle " + resource.id() + " · " : "";
    }

    private static String phrase(Change change) {
        return switch (change.kind()) {
            case NEW -> Card.NEW;
            case SEPARATED -> "separated from #" + change.amount();
            case COPIED_INTERNED -> "copy of an interned string";
            case LEFT_AS_GARBAGE -> "left as garbage";
            case REFCOUNT -> "refcount was " + change.amount();
            case LENGTH -> "length was " + change.amount();
            case ELEMENT_COUNT -> "count was " + change.amount();
            case OWN_BYTES -> "took " + change.amount() + " bytes before";
            case CLOSED -> "closed";
            default -> "changed in place";
        };
    }
}
