package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapWalk;
import zvalbook.inspect.graph.Link;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;

/**
 * What would happen if one name went away.
 *
 * @param freed at once, by counts that reach zero
 * @param garbage what nothing alive would lead to any more, but a cycle would keep until the collector runs
 * @param keeper a shortest route to the value itself that would remain
 * @param separated the paths of the shared arrays that unset would have to copy first
 * @param complete whether the heap was small enough to tell what would be garbage
 */
public record UnsetPrediction(
        Freed freed, Freed garbage, @Nullable Route keeper, List<String> separated, boolean complete) {
    public UnsetPrediction {
        separated = List.copyOf(separated);
    }

    static UnsetPrediction of(Vm vm, BlockNumbers numbers, List<Stop> stops, Predicate<Link> isTheName) {
        List<String> separated = new ArrayList<>();
        // A copy has a count of its own on all that is in it, down to the next object or shared reference.
        boolean inCopy = false;
        for (int i = 1; i < stops.size(); i++) {
            Value above = stops.get(i - 1).value();
            if (above.deref() instanceof PhpObject || (above instanceof Ref && above.refcount() > 1)) {
                inCopy = false;
            }
            if (stops.get(i).holder() instanceof PhpArray array && (inCopy || array.isShared())) {
                inCopy = true;
                separated.add(stops.get(i - 1).path());
            }
        }
        if (inCopy) {
            return new UnsetPrediction(Freed.NOTHING, Freed.NOTHING, null, separated, true);
        }
        Stop last = stops.get(stops.size() - 1);
        PaperHeap paper = new PaperHeap(vm);
        if (last.value().isCounted()) {
            paper.release((Block) last.value());
        }
        PhpString key = last.holder() instanceof PhpArray table ? table.nameAt(table.find(last.key())) : null;
        if (key != null && key.isCounted()) {
            paper.release(key);
        }
        Freed freed = paper.takeFreed();
        if (!last.value().isCounted() || !paper.hasSurvivors()) {
            return new UnsetPrediction(freed, Freed.NOTHING, null, separated, true);
        }
        Block named = (Block) last.value();
        Block value = named.deref().isCounted() ? (Block) named.deref() : named;
        Orphans orphans = new Orphans(isTheName, paper.isFreed(named) ? value : named);
        HeapWalk survey = new HeapWalk(vm, orphans, List.of(value));
        survey.walkRoots();
        Route keeper = paper.isFreed(value) ? null : new Routes(vm.heap(), numbers, survey).to(value);
        paper.destroy(orphans.find(survey));
        return new UnsetPrediction(freed, paper.takeFreed(), keeper, separated, !survey.isCut());
    }

    /** Keeps a survey from one name until it has seen all else, so that what it meets then hangs on that name alone. */
    private static final class Orphans implements HeapWalk.Observer {
        private final Predicate<Link> isTheName;
        private final Block top;
        private final List<Block> blocks = new ArrayList<>();
        private @Nullable Link name;
        private boolean belowName;
        private boolean none;

        /** If there is another way to {@code top}, there is one to all below it. */
        Orphans(Predicate<Link> isTheName, Block top) {
            this.isTheName = isTheName;
            this.top = top;
        }

        List<Block> find(HeapWalk survey) {
            belowName = true;
            if (name != null) {
                survey.resume(name);
            }
            return blocks;
        }

        @Override
        public boolean held(Link link) {
            if (isTheName.test(link)) {
                name = link;
            }
            return link != name;
        }

        @Override
        public boolean isSatisfied() {
            return none;
        }

        @Override
        public void reached(Link link) {
            none |= !belowName && link.target == top;
            if (belowName && !link.isTable) {
                blocks.add(link.target);
            }
        }
    }
}
