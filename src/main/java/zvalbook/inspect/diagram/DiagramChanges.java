package zvalbook.inspect.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Change;
import zvalbook.inspect.changes.Change.Kind;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;

/** What the last code did to single blocks and zvals. It says nothing where the snapshot before it did not reach. */
public final class DiagramChanges {
    /** The changes that rewrite a symbol's own zval, rather than something that it points at. */
    private static final Set<Kind> REBINDINGS =
            Set.of(Kind.NEW, Kind.UNSET, Kind.BECAME_REFERENCE, Kind.LEFT_REFERENCE);

    private final SnapshotGraph before;
    private final Map<Integer, BlockCopy> beforeByNumber = new HashMap<>();
    private final BlockNumbers numbers;
    private final Predicate<Block> born;
    private final Map<Block, Block> originals;

    public DiagramChanges(Report report, BlockNumbers numbers, Predicate<Block> born, Map<Block, Block> originals) {
        before = report.before().graph();
        this.numbers = numbers;
        this.born = born;
        this.originals = originals;
        for (BlockCopy node : before.nodes()) {
            if (node.header().isCounted()) {
                beforeByNumber.put(node.header().number(), node);
            }
        }
    }

    static boolean rewritesZval(Report.Row row) {
        boolean direct = row.symbol().zval().type() != Type.REFERENCE;
        return row.changes().stream()
                .map(Change::kind)
                .anyMatch(kind ->
                        REBINDINGS.contains(kind) || (direct && (kind == Kind.REPLACED || kind == Kind.SEPARATED)));
    }

    List<Change> ofBlock(Block block, BlockCopy now, boolean garbage) {
        Optional<Change> separation = Change.ofSeparation(originals.get(block), numbers);
        if (separation.isPresent()) {
            return List.of(separation.get());
        }
        BlockCopy was = beforeByNumber.get(numbers.find(block));
        if (was == null) {
            return born.test(block) ? List.of(Change.of(Kind.NEW)) : List.of();
        }
        List<Change> changes = new ArrayList<>();
        if (garbage) {
            changes.add(Change.of(Kind.LEFT_AS_GARBAGE));
        }
        if (was.header().refcount() != now.header().refcount()) {
            changes.add(Change.of(Kind.REFCOUNT, was.header().refcount()));
        }
        Change.ofExtent(was, now).ifPresentOrElse(changes::add, () -> {
            if (was instanceof BlockCopy.OfString a && now instanceof BlockCopy.OfString b && !isSameText(a, b)) {
                changes.add(Change.of(Kind.CONTENTS));
            }
        });
        if (was.header().ownBytes() != now.header().ownBytes()) {
            changes.add(Change.of(Kind.OWN_BYTES, was.header().ownBytes()));
        }
        return changes;
    }

    /**
     * Whether a zval inside a block that was there before has been written.
     *
     * @param entry null for the zval of a reference
     * @param target the block that the zval now points at, if any, with its copy in {@code node}
     */
    boolean isWritten(Block holder, @Nullable Entry entry, Zval now, @Nullable Block target, @Nullable BlockCopy node) {
        BlockCopy was = beforeByNumber.get(numbers.find(holder));
        if (was == null) {
            return false;
        }
        Zval old = was instanceof BlockCopy.OfReference reference ? reference.target() : zvalUnder(entry, was);
        if (old == null) {
            return !was.isCut();
        }
        if (old.type() != now.type() || old.bits() != now.bits()) {
            return true;
        }
        if (target == null) {
            return false;
        }
        if (target.isCounted() || before.numberOf(old) != 0) {
            return !target.isCounted() || before.numberOf(old) == 0 || before.numberOf(old) != numbers.find(target);
        }
        return before.nodeOf(old) instanceof BlockCopy.OfString a
                && node instanceof BlockCopy.OfString b
                && !isSameText(a, b);
    }

    private static @Nullable Zval zvalUnder(Entry key, BlockCopy container) {
        return container.entries().stream()
                .filter(entry -> entry.index() == key.index() && Objects.equals(entry.name(), key.name()))
                .map(Entry::zval)
                .findFirst()
                .orElse(null);
    }

    /** The table and the diagram copy different amounts of a string. */
    private static boolean isSameText(BlockCopy.OfString a, BlockCopy.OfString b) {
        return a.length() == b.length()
                && (a.text().startsWith(b.text()) || b.text().startsWith(a.text()));
    }
}
