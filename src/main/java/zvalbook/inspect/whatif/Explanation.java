package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapWalk;
import zvalbook.inspect.graph.HolderList;
import zvalbook.inspect.graph.Link;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ValueHolders;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Vm;

/**
 * Why the value at a path has its refcount, and what would become of it without that name.
 *
 * @param holdings that of the value in the zval; if this is a reference, that of its target follows
 */
public record Explanation(String path, List<ValueHolders> holdings, UnsetPrediction fate) {
    public Explanation {
        holdings = List.copyOf(holdings);
    }

    /** Explains a path in Latin-1, which must lead somewhere. */
    public static Explanation of(Vm vm, BlockNumbers numbers, String path) {
        List<Stop> stops = ValuePath.stops(vm, path);
        Stop last = stops.get(stops.size() - 1);
        Predicate<Link> isTheName = link -> isAt(link, last);
        List<Value> values = last.value() instanceof Ref ref ? List.of(ref, ref.get()) : List.of(last.value());
        return new Explanation(
                path, holdings(vm, numbers, values, isTheName), UnsetPrediction.of(vm, numbers, stops, isTheName));
    }

    private static List<ValueHolders> holdings(
            Vm vm, BlockNumbers numbers, List<Value> values, Predicate<Link> isTheName) {
        List<Block> blocks =
                values.stream().filter(Value::isCounted).map(Block.class::cast).toList();
        List<HolderList> lists = blocks.stream()
                .map(block -> new HolderList(vm.heap(), block, isTheName))
                .toList();
        HeapWalk.Observer observer = new HeapWalk.Observer() {
            @Override
            public boolean isSatisfied() {
                return lists.stream().allMatch(HolderList::isComplete);
            }

            @Override
            public boolean held(Link link) {
                lists.forEach(list -> list.note(link));
                return true;
            }

            @Override
            public void pointedAt(PhpObject target, Link pointer) {
                lists.forEach(list -> list.notePointer(target, pointer));
            }
        };
        HeapWalk survey = new HeapWalk(vm, observer, blocks);
        survey.walkRoots();
        survey.walkGarbage();
        Routes routes = new Routes(vm.heap(), numbers, survey);
        Function<Value, ValueSketch> sketcher = value -> ValueSketch.of(vm.heap(), numbers, value);
        List<ValueHolders> holdings = new ArrayList<>();
        for (HolderList list : lists) {
            holdings.add(list.finish(routes, sketcher));
        }
        if (lists.size() < values.size()) {
            holdings.add(ValueHolders.ofUncounted(sketcher.apply(values.get(lists.size()))));
        }
        return holdings;
    }

    private static boolean isAt(Link link, Stop stop) {
        if (stop.holder() == null) {
            return link.target == stop.value()
                    && link.kind == Edges.Kind.STATIC_PROPERTY
                    && stop.key().equals(link.name);
        }
        if (link.target != stop.value() || link.from == null || link.from.target != stop.holder()) {
            return false;
        }
        boolean sameKey = stop.key() instanceof PhpInt index
                ? link.name == null && link.index == index.value()
                : stop.key().equals(link.name);
        return sameKey && (link.kind == Edges.Kind.ELEMENT || link.kind == Edges.Kind.PROPERTY);
    }
}
