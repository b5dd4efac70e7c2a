package zvalbook.inspect.graph;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import zvalbook.heap.Block;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.HiddenState;
import zvalbook.vm.Vm;

/** The ways in which a path could start or go on, for Tab and for naming the nearest to a misspelt one. */
public final class PathChoices {
    private static final int MAX_ALTERNATIVES = 1000;
    private static final Pattern OF_CODE = Pattern.compile("(file|name) of ");

    private final Vm vm;
    private final BlockNumbers numbers;
    private final PathWalk walk;

    public PathChoices(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
        walk = new PathWalk(vm, numbers);
    }

    public Stream<HeapPath> symbols() {
        Stream<HeapPath> variables = SelectedFrame.variables(vm, MAX_ALTERNATIVES).keySet().stream()
                .map(name -> HeapPath.of(new PathStep.Variable("", PathKey.of(name))));
        return Stream.concat(
                variables,
                Statics.of(vm).stream().filter(row -> row.value() != null).map(row -> HeapPath.named(row.label())));
    }

    /** What PHP itself keeps, such as its handlers. Compiled code is left out, since its thousands would hide those. */
    public Stream<HeapPath> keptByPhp() {
        return walk.places()
                .labelsOfEngine()
                .filter(label -> !OF_CODE.matcher(label).lookingAt())
                .map(HeapPath::named);
    }

    public Stream<HeapPath> blocks() {
        return numbers.inUse().mapToObj(number -> HeapPath.of(new PathStep.Numbered(number)));
    }

    /** The paths to the elements or the properties of what a path leads to. */
    public Stream<HeapPath> after(HeapPath path, PathStep.Wildcard steps) {
        return holderAt(path)
                .flatMap(holder -> walk.places().in(path, holder, steps).map(Stop::way));
    }

    /** The paths to what it keeps under labels. */
    public Stream<HeapPath> inside(HeapPath path) {
        return holderAt(path)
                .flatMap(holder -> walk.places().labelled(path, holder, label -> HiddenState.indexIn(label)
                        .isEmpty()))
                .filter(Stop::isZval)
                .map(Stop::way);
    }

    private Stream<Block> holderAt(HeapPath path) {
        Stop end = walk.end(path);
        return end != null && end.value().deref() instanceof Block block ? Stream.of(block) : Stream.empty();
    }

    List<HeapPath> alternativesTo(HeapPath path) {
        List<Stop> stops = walk.stops(path);
        PathStep missing = PathWalk.stepAfter(stops, path);
        if (stops.isEmpty()) {
            Stream<HeapPath> starts =
                    missing instanceof PathStep.Named ? Stream.concat(symbols(), keptByPhp()) : symbols();
            return missing instanceof PathStep.Numbered
                    ? List.of()
                    : starts.limit(2L * MAX_ALTERNATIVES).toList();
        }
        HeapPath valid = stops.get(stops.size() - 1).way();
        Stream<HeapPath> siblings = missing instanceof PathStep.Inner
                ? inside(valid)
                : Stream.concat(after(valid, PathStep.Wildcard.PROPERTIES), after(valid, PathStep.Wildcard.ELEMENTS));
        List<HeapPath> found = siblings.limit(MAX_ALTERNATIVES).toList();
        return found.isEmpty() ? List.of(valid) : found;
    }
}
