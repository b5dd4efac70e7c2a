package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath.Listed;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.Labels;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.HiddenState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Finds what one step of a path means in its holder: one place, none, or for a wildcard many. */
final class Places {
    private final Vm vm;

    /** Elements, properties and variables are found without it. */
    private @Nullable EdgeLabels labels;

    Places(Vm vm) {
        this.vm = vm;
    }

    /** {@code from} is the path to the holder. */
    Stream<Stop> in(HeapPath from, Block holder, PathStep step) {
        if (step instanceof PathStep.Inner inner) {
            return labelled(from, holder, label -> Labels.matches(inner.label(), label));
        }
        if (holder instanceof PhpArray array) {
            return step == PathStep.Wildcard.ELEMENTS ? elements(from, array) : inArray(from.then(step), array);
        }
        if (!(holder instanceof PhpObject object)) {
            return Stream.empty();
        }
        if (step instanceof PathStep.Property property) {
            String name = TableKeys.findProperty(object, property.name());
            return Stream.ofNullable(name == null ? null : property(from.then(step), object, name));
        }
        if (step instanceof PathStep.Index index) {
            Value value = HiddenState.find(object, HiddenState.labelOf(Kind.ELEMENT, null, index.index()));
            return Stream.ofNullable(keyed(from.then(step), object, PhpInt.of(index.index()), value));
        }
        if (step instanceof PathStep.Wildcard) {
            return step == PathStep.Wildcard.ELEMENTS ? listElements(from, object) : properties(from, object);
        }
        return Stream.empty();
    }

    private Stream<Stop> inArray(HeapPath way, PhpArray array) {
        int position = PhpArray.NONE;
        if (way.last() instanceof PathStep.Index index) {
            position = array.find(index.index());
        } else if (way.last() instanceof PathStep.Element element) {
            position = TableKeys.find(array, element.key());
        } else if (way.last() instanceof PathStep.KeyString key) {
            int at = TableKeys.find(array, key.key());
            return at == PhpArray.NONE || array.nameAt(at) == null
                    ? Stream.empty()
                    : edgeOr(way, array, array.nameAt(at), edge -> graph().kind(edge) == Kind.KEY);
        }
        return Stream.ofNullable(position == PhpArray.NONE ? null : element(way, array, position));
    }

    private static Stream<Stop> elements(HeapPath from, PhpArray array) {
        Map<PathKey, Integer> alike = new HashMap<>();
        return IntStream.iterate(array.firstFrom(0), at -> at != PhpArray.NONE, at -> array.firstFrom(at + 1))
                .mapToObj(at -> {
                    if (array.nameAt(at) == null) {
                        return element(from.then(new PathStep.Index(array.indexAt(at))), array, at);
                    }
                    PathKey key = PathKey.of(Capture.prefix(array.nameAt(at), PathKey.SIGNIFICANT_BYTES));
                    int ordinal = key.mayBeShortened() ? alike.merge(key, 1, Integer::sum) : 1;
                    return element(from.then(new PathStep.Element(new PathKey(key.text(), ordinal))), array, at);
                })
                .filter(Objects::nonNull);
    }

    private static @Nullable Stop element(HeapPath way, PhpArray array, int position) {
        return keyed(way, array, array.keyAt(position), array.resolvedAt(position));
    }

    /** Those of an SPL list, or the counted values of a WeakMap. */
    private Stream<Stop> listElements(HeapPath from, PhpObject object) {
        List<Stop> found = new ArrayList<>();
        new HiddenState((label, value) -> {
                    HiddenState.indexIn(label)
                            .ifPresent(index -> found.add(
                                    keyed(from.then(new PathStep.Index(index)), object, PhpInt.of(index), value)));
                    return true;
                })
                .list(object);
        if (!found.isEmpty()) {
            return found.stream();
        }
        return edgesOf(object)
                .filter(edge -> graph().hold(edge) == Hold.WEAK_VALUE)
                .mapToObj(edge -> listed(from.inner(indexedLabel(edge)), edge));
    }

    private static Stream<Stop> properties(HeapPath from, PhpObject object) {
        return TableKeys.propertyNames(object).stream()
                .map(name ->
                        property(from.then(new PathStep.Property(TableKeys.ofProperty(object, name))), object, name))
                .filter(Objects::nonNull);
    }

    private static @Nullable Stop property(HeapPath way, PhpObject object, String mangledName) {
        PhpString name = PhpString.permanent(mangledName);
        for (int slot = 0; slot < object.layout().slotCount(); slot++) {
            if (object.layout().slotName(slot).contentEquals(name)) {
                return keyed(way, object, object.layout().slotName(slot), object.valueAt(slot));
            }
        }
        PhpArray table = object.propertyTable();
        int position =
                table.find(name) == PhpArray.NONE ? TableKeys.find(table, PathKey.of(mangledName)) : table.find(name);
        return element(way, table, position);
    }

    Stream<Stop> weakValue(HeapPath way, Block map, PhpObject key) {
        return vm.heap().weakHolders().entriesKeyedBy(key).stream()
                .filter(entry -> entry.owner() == map)
                .flatMap(entry -> edgeOr(
                        way,
                        map,
                        entry.value(),
                        edge -> graph().hold(edge) == Hold.WEAK_VALUE && graph().index(edge) == key.handle()));
    }

    /** What a block keeps under the labels that pass a test. Only what is counted is on the graph. */
    Stream<Stop> labelled(HeapPath from, Block holder, Predicate<String> isWanted) {
        if (holder instanceof PhpArray || !holder.isCounted()) {
            return Stream.empty();
        }
        List<Stop> found = new ArrayList<>();
        labels().labelsIn(graph().nodeOf(holder), null).forEach((edge, label) -> {
            if (isWanted.test(label)) {
                found.add(listed(from.inner(label), edge));
            }
        });
        edgesOf(holder)
                .filter(edge -> graph().kind(edge) == Kind.STORED || graph().hold(edge) == Hold.WEAK_VALUE)
                .filter(edge -> isWanted.test(indexedLabel(edge)))
                .forEach(edge -> found.add(listed(from.inner(indexedLabel(edge)), edge)));
        new HiddenState((label, value) -> {
                    if (!value.isCounted() && isWanted.test(label)) {
                        found.add(uncounted(from.inner(label), value));
                    }
                    return true;
                })
                .list(holder);
        return found.stream();
    }

    private String indexedLabel(int edge) {
        return HiddenState.labelOf(graph().kind(edge), graph().name(edge), graph().index(edge));
    }

    /** The statics, and what PHP itself keeps, under a label. */
    Stream<Stop> roots(HeapPath way, String written) {
        Vm.Static row =
                way.last().isWildcard() ? null : Statics.find(vm, written).orElse(null);
        if (row != null && (!row.value().isCounted() || isKnownByName(row))) {
            return Stream.of(keyed(way, null, PhpString.permanent(row.label()), row.value()));
        }
        String wanted = row == null ? written : row.label();
        return rootLabels().entrySet().stream()
                .filter(entry -> Labels.matches(wanted, entry.getValue()))
                .map(entry -> listed(way.last().isWildcard() ? HeapPath.named(entry.getValue()) : way, entry.getKey()));
    }

    /** Its edge has its label for a name, so the other roots need not be listed. */
    private static boolean isKnownByName(Vm.Static row) {
        return row.kind() != Vm.Static.Kind.VARIABLE && row.label().equals(Labels.withoutOrdinal(row.label()));
    }

    Stream<String> labelsOfEngine() {
        return rootLabels().entrySet().stream()
                .filter(entry ->
                        graph().kind(entry.getKey()) == Kind.INTERNAL && graph().hold(entry.getKey()) == Hold.COUNT)
                .map(Map.Entry::getValue);
    }

    private Map<Integer, String> rootLabels() {
        return labels().labelsIn(HeapGraph.ROOT, null);
    }

    @Nullable
    Frame findCall(String label) {
        return labels().findCall(label);
    }

    List<Stop> inCall(HeapPath from, Frame call, String written) {
        Stop variable = written.startsWith("$")
                ? SelectedFrame.find(vm, call, from.inner(written), new PathKey(written.substring(1), 1))
                : null;
        if (variable != null) {
            return List.of(variable);
        }
        return labels().labelsIn(HeapGraph.ROOT, call).entrySet().stream()
                .filter(entry -> Labels.matches(written, entry.getValue()))
                .map(entry -> listed(from.inner(entry.getValue()), entry.getKey()))
                .toList();
    }

    private Stream<Stop> edgeOr(HeapPath way, Block holder, Value value, IntPredicate isIt) {
        return value.isCounted()
                ? edgesOf(holder)
                        .filter(edge -> graph().block(graph().target(edge)) == value && isIt.test(edge))
                        .mapToObj(edge -> listed(way, edge))
                : Stream.of(uncounted(way, value));
    }

    private static @Nullable Stop keyed(HeapPath way, @Nullable Container holder, Value key, @Nullable Value value) {
        return value == null ? null : new Stop(way, holder, key, value, null, null);
    }

    private static Stop uncounted(HeapPath way, Value value) {
        return new Stop(way, null, Tag.NULL, value, null, null);
    }

    private Stop listed(HeapPath way, int edge) {
        return new Stop(way, null, Tag.NULL, graph().block(graph().target(edge)), null, Listed.of(graph(), edge));
    }

    private IntStream edgesOf(Block block) {
        return graph().edges(graph().nodeOf(block));
    }

    private HeapGraph graph() {
        return labels().graph();
    }

    private EdgeLabels labels() {
        if (labels == null) {
            // Tab looks between cells, when an interrupt is not meant for it.
            labels = new EdgeLabels(new HeapGraph(vm, () -> {}, Integer.MAX_VALUE));
        }
        return labels;
    }
}
