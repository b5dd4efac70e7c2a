package zvalbook.view.profiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.inspect.profiler.MemoryProfile.Volume;

/** One figure of a profile, added up from callees to callers, and cut down to the {@link Flame}s that there is room for. */
final class CallTree {
    static final int MAX_ROWS = 16;

    /** A framework's stack has long stretches in which nothing branches. Of such a chain, each end keeps so many calls. */
    private static final int CHAIN_END = 2;

    private static final class Node {
        final Site site;
        final List<Node> callees = new ArrayList<>();
        Volume volume = Volume.NONE;

        Node(Site site) {
            this.site = site;
        }
    }

    private final List<Node> outermost = new ArrayList<>();

    CallTree(List<SiteUsage> sites, Function<SiteUsage, Volume> figure) {
        NavigableMap<Integer, Node> waiting = new TreeMap<>();
        for (SiteUsage usage : sites) {
            if (figure.apply(usage).bytes() > 0) {
                nodeOf(usage.site(), waiting).volume = figure.apply(usage);
            }
        }
        // A site's index is above its caller's, so each node is complete when its turn comes.
        while (!waiting.isEmpty()) {
            Node node = waiting.pollLastEntry().getValue();
            Site caller = node.site.caller();
            if (caller == null || caller.caller() == null) {
                outermost.add(node);
            } else {
                Node above = nodeOf(caller, waiting);
                above.volume = above.volume.plus(node.volume);
                above.callees.add(node);
            }
        }
    }

    private static Node nodeOf(Site site, NavigableMap<Integer, Node> nodes) {
        return nodes.computeIfAbsent(site.index(), index -> new Node(site));
    }

    long bytes() {
        return sum(outermost).bytes();
    }

    /** The top row. No box has less than that percentage of the whole. */
    List<Flame> flames(int leastPercent) {
        return rowOf(outermost, 1, Math.max(1, (bytes() * leastPercent + 99) / 100));
    }

    private static List<Flame> rowOf(List<Node> nodes, int row, long least) {
        List<Node> wide = wide(nodes, least);
        if (row == MAX_ROWS && wide.stream().anyMatch(node -> sum(node.callees).bytes() >= least)) {
            return List.of(new Flame(new Flame.Deeper(), sum(nodes), List.of()));
        }
        List<Flame> flames = new ArrayList<>();
        wide.forEach(node -> flames.add(flameOf(node, row, least)));
        List<Node> narrow =
                nodes.stream().filter(node -> node.volume.bytes() < least).toList();
        if (sum(narrow).bytes() >= least) {
            flames.add(new Flame(new Flame.Narrow(narrow.size()), sum(narrow), List.of()));
        }
        return flames;
    }

    private static Flame flameOf(Node node, int row, long least) {
        List<Node> chain = chainFrom(node, least);
        int between = chain.size() - 2 * CHAIN_END;
        if (between < 2 || row + 2 * CHAIN_END >= MAX_ROWS) {
            return callOf(node, rowOf(node.callees, row + 1, least));
        }
        Node resumed = chain.get(CHAIN_END + between);
        Flame flame = new Flame(
                new Flame.Between(between), resumed.volume, List.of(flameOf(resumed, row + CHAIN_END + 1, least)));
        for (int link = CHAIN_END - 1; link >= 0; link--) {
            flame = callOf(chain.get(link), List.of(flame));
        }
        return flame;
    }

    /** A node, and the callees below it for as long as one of them looks just as wide. */
    private static List<Node> chainFrom(Node first, long least) {
        List<Node> chain = new ArrayList<>();
        for (List<Node> next = List.of(first);
                !next.isEmpty() && first.volume.bytes() - next.get(0).volume.bytes() < least;
                next = wide(next.get(0).callees, least)) {
            chain.add(next.get(0));
        }
        return chain;
    }

    private static Flame callOf(Node node, List<Flame> below) {
        return new Flame(new Flame.Call(node.site.location()), node.volume, below);
    }

    private static List<Node> wide(List<Node> nodes, long least) {
        return nodes.stream()
                .filter(node -> node.volume.bytes() >= least)
                .sorted(Comparator.comparingLong((Node node) -> -node.volume.bytes())
                        .thenComparingInt(node -> node.site.location().line())
                        .thenComparing(node -> node.site.location().function()))
                .toList();
    }

    private static Volume sum(List<Node> nodes) {
        return nodes.stream().map(node -> node.volume).reduce(Volume.NONE, Volume::plus);
    }
}
