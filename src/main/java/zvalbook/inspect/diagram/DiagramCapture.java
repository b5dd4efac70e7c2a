package zvalbook.inspect.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import zvalbook.heap.Container;
import zvalbook.inspect.changes.Checkpoint;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.Garbage;
import zvalbook.inspect.whatif.GarbageSearch;
import zvalbook.vm.Vm;

/** Takes the {@link Diagram} of a notebook between two cells. */
public final class DiagramCapture {
    private static final int MAX_ROOTS = 30;
    private static final BoxChoice.Room ROOM = new BoxChoice.Room(40, 16, true);
    private static final int MAX_POSSIBLE_ROOTS = 100_000;

    private final Vm vm;
    private final Checkpoint checkpoint;
    private final BlockNumbers numbers;
    private final DiagramChanges changes;
    private final GarbageSearch garbage;
    private final BoxChoice boxes;
    private final List<Diagram.Root> roots = new ArrayList<>();

    public DiagramCapture(Vm vm, Checkpoint checkpoint, BlockNumbers numbers, DiagramChanges changes) {
        this.vm = vm;
        this.checkpoint = checkpoint;
        this.numbers = numbers;
        this.changes = changes;
        garbage = GarbageSearch.forTable(vm, checkpoint.alive());
        boxes = new BoxChoice(new HeapGraph(vm), ROOM, garbage::isGarbage);
        vm.pollInterrupt();
    }

    public Diagram ofAll(Report report) {
        Set<Report.Row> chosen = report.rows().stream()
                .sorted(Comparator.comparing(row -> !row.isChanged()))
                .limit(MAX_ROOTS)
                .collect(Collectors.toSet());
        for (Report.Row row : report.rows()) {
            if (chosen.contains(row)) {
                Checkpoint.Tracked tracked = checkpoint.find(row.symbol());
                Zval zval = boxes.add(tracked == null ? null : tracked.value());
                NamedZval symbol =
                        new NamedZval(row.symbol().kind(), row.symbol().name(), zval);
                roots.add(new Diagram.Root(symbol, false, DiagramChanges.rewritesZval(row)));
                boxes.countHolder(zval);
                boxes.enqueue(zval);
            }
        }
        boxes.openQueued();
        for (Container root : vm.heap().collector().roots(MAX_POSSIBLE_ROOTS)) {
            if (boxes.hasRoomForGarbage() && garbage.isGarbage(root)) {
                boxes.enqueue(boxes.add(root));
                boxes.openQueued();
            }
        }
        int omitted = report.rows().size() - roots.size() + report.omitted().total();
        return finish(omitted, garbage.result(), false);
    }

    public Diagram ofPaths(Report report, List<String> paths) {
        List<String> chosen = paths.subList(0, Math.min(paths.size(), MAX_ROOTS));
        for (String path : chosen) {
            ValuePath.Stop end = ValuePath.end(vm, numbers, path);
            Zval zval = boxes.add(end.value());
            boolean changed = report.rows().stream()
                    .filter(row -> row.symbol().isVariable()
                            && path.equals("$" + row.symbol().name()))
                    .anyMatch(DiagramChanges::rewritesZval);
            // A block's number is no zval, so no arrow starts at it.
            if (!end.isWholeBlock()) {
                roots.add(new Diagram.Root(new NamedZval(NamedZval.Kind.VARIABLE, path, zval), true, changed));
            }
            boxes.enqueue(zval);
        }
        boxes.openQueued();
        for (Diagram.Root root : roots) {
            if (!isDrawnInItsContainer(root.symbol())) {
                boxes.countHolder(root.symbol().zval());
            }
        }
        return finish(paths.size() - chosen.size(), new Garbage(0, Amount.NONE), true);
    }

    private boolean isDrawnInItsContainer(NamedZval path) {
        List<ValuePath.Stop> stops = ValuePath.stops(vm, numbers, path.name());
        BlockCopy node = stops.size() == 1
                ? null
                : boxes.opened(
                        boxes.add(stops.get(stops.size() - 2).value().deref()).node());
        return node != null && node.entries().stream().map(Entry::zval).anyMatch(path.zval()::equals);
    }

    private Diagram finish(int omittedRoots, Garbage allGarbage, boolean isOfPaths) {
        SnapshotGraph graph = boxes.graph();
        return new Diagram(roots, graph, boxes.finish(graph, numbers, changes), omittedRoots, allGarbage, isOfPaths);
    }
}
