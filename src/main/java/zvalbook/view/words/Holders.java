package zvalbook.view.words;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.Text;

/** The holders of each block that a snapshot has met, each under the shortest path to it. */
public final class Holders {
    private static final int MAX_NAMED = 2;

    private final SnapshotGraph graph;
    private final Map<Integer, List<Holder>> byNode = new HashMap<>();
    private final Map<Integer, EntryPath> pathsByNumber = new HashMap<>();

    private final BitSet shared = new BitSet();

    /** One count on a block. The owner is the symbol, the entry or the reference that has the zval. */
    private record Holder(Object owner, EntryPath path) {}

    public Holders(Snapshot snapshot) {
        graph = snapshot.graph();
        List<NamedZval> symbols = snapshot.symbols();
        for (int at = 0; at < symbols.size(); at++) {
            add(symbols.get(at).zval(), symbols.get(at), EntryPath.ofSymbol(symbols, at));
        }
        // Breadth first, so that a block has a path before its entries need one.
        for (int id = 1; id <= graph.nodes().size(); id++) {
            BlockCopy node = graph.nodes().get(id - 1);
            EntryPath path = byNode.get(id).get(0).path();
            if (node.header().isCounted()) {
                pathsByNumber.put(node.header().number(), path);
                shared.set(node.header().number(), node.header().refcount() > 1);
            }
            if (node instanceof BlockCopy.OfReference reference) {
                add(reference.target(), reference, path);
            }
            for (int at = 0; at < node.entries().size(); at++) {
                Entry entry = node.entries().get(at);
                if (entry.zval().hasNode()) {
                    add(entry.zval(), entry, path.then(node, at));
                }
            }
        }
    }

    /** The nearest holder of the block with a number, if the snapshot has met that block. */
    public Optional<Text> firstOf(int number) {
        return Optional.ofNullable(pathsByNumber.get(number)).map(EntryPath::text);
    }

    public boolean isShared(int number) {
        return shared.get(number);
    }

    /** A counted block's number, and who holds it besides the owner of this zval. */
    public Text label(Zval zval, Object owner) {
        BlockCopy.Header header = graph.nodeOf(zval).header();
        Text label = Text.EMPTY.block(header.number(), header.refcount() > 1);
        if (header.refcount() <= 1) {
            return label;
        }
        List<Text> named = byNode.get(zval.node()).stream()
                .filter(holder -> holder.owner() != owner)
                .limit(MAX_NAMED)
                .map(holder -> holder.path().text())
                .toList();
        int unnamed = header.refcount() - 1 - named.size();
        label = label.detail(", ").quiet("shared with ");
        if (unnamed <= 0) {
            return label.then(Text.join(named, Text.EMPTY.quiet(" and ")));
        }
        if (named.isEmpty()) {
            return label.quiet(Text.counted(unnamed, "other holder"))
                    .hint("Not in this table: a literal in a function's code, a property's default, garbage, or"
                            + " something deeper inside a container");
        }
        return label.then(Text.join(named, Text.EMPTY.quiet(", "))).quiet(" and " + unnamed + " more");
    }

    private void add(Zval zval, Object owner, EntryPath path) {
        if (zval.hasNode()) {
            byNode.computeIfAbsent(zval.node(), id -> new ArrayList<>()).add(new Holder(owner, path));
        }
    }
}
