package zvalbook.inspect.leaks;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.snapshot.BlockNumbers;

/** Names the holders that a {@link Survey} has found, each by its shortest path. */
final class KeeperPaths {
    private static final int MAX_OTHER_HOLDERS = 2;

    private final Survey survey;
    private final HeapGraph graph;
    private final ShortestPaths paths;
    private final Routes routes;

    KeeperPaths(Survey survey, BlockNumbers numbers) {
        this.survey = survey;
        graph = survey.heap().graph();
        paths = new ShortestPaths(graph);
        routes = new Routes(paths, numbers);
    }

    Keeper of(BlockSpan members) {
        int first = members.first();
        if (survey.retention().isStranded(first)) {
            return Keeper.STRANDED;
        }
        HolderTree tree = survey.tree();
        int top = survey.blockAtOrAbove(members.top());
        int holder = survey.holder(first);
        if (top == first || (top == holder && top != HeapGraph.ROOT)) {
            return new Keeper(to(top, edge -> false), false, false);
        }
        // The property that has each of them is worth naming, and its place in an array is not.
        boolean endsInName = !varies(tree.edge(first), top) && paths.via(first) == tree.edge(first);
        Route route = to(
                holder == HeapGraph.ROOT || endsInName ? first : holder,
                edge -> top != HeapGraph.ROOT && tree.contains(top, graph.source(edge)) && varies(edge, top));
        return new Keeper(route, top == HeapGraph.ROOT, false);
    }

    /** Below the array in which the paths part, a key that is written in the code names a field, which all of them have. */
    private boolean varies(int edge, int top) {
        boolean isField = graph.source(edge) != top
                && graph.name(edge) != null
                && !graph.name(edge).isCounted();
        return survey.tree().isCollected(edge) && !isField;
    }

    /** The paths to a block through holders besides its own in the tree, apart from those that are to be ignored. */
    List<Route> othersOf(int node, IntPredicate isIgnored) {
        return survey.retention()
                .incoming()
                .of(node)
                .filter(edge -> edge != survey.tree().edge(node) && !graph.hasPartner(edge))
                .filter(edge -> !survey.tree().isOfTheEngine(edge))
                .filter(edge -> !isIgnored.test(survey.blockAtOrAbove(graph.source(edge))))
                .filter(edge -> graph.source(edge) == HeapGraph.ROOT || paths.reaches(graph.block(graph.source(edge))))
                .limit(MAX_OTHER_HOLDERS)
                .mapToObj(edge -> routes.along(edge, true))
                .toList();
    }

    private @Nullable Route to(int node, IntPredicate isOneOfMany) {
        return paths.reaches(graph.block(node)) ? routes.to(node, isOneOfMany) : null;
    }
}
