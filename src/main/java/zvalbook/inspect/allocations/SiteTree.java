package zvalbook.inspect.allocations;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.allocations.Site.Kind;
import zvalbook.inspect.allocations.Site.Location;

/** Interns call stacks. */
final class SiteTree {
    /** Folding bounds the depth of the tree, but a parser's mutual recursion can still make it very wide. */
    static final int MAX_CALLS = 200_000;

    private record Call(Site caller, Location location) {}

    private final List<Site> sites = new ArrayList<>();
    private final Map<Call, Site> callees = new HashMap<>();
    private final Site root = new Site(0, null, new Location(Kind.NOTHING, "", "", 0));
    private final Site omitted = new Site(1, root, new Location(Kind.OMITTED, "{callers not recorded}", "", 0));

    SiteTree() {
        sites.add(root);
        sites.add(omitted);
    }

    Site root() {
        return root;
    }

    Site get(int index) {
        return sites.get(index);
    }

    List<Site> all() {
        return Collections.unmodifiableList(sites);
    }

    /** The stack that is one location deeper. A full tree still adds each location once, so that lines stay exact. */
    Site callee(Site caller, Location location) {
        Site known = callees.get(new Call(caller, location));
        if (known != null) {
            return known;
        }
        return callees.computeIfAbsent(new Call(callees.size() < MAX_CALLS ? caller : omitted, location), this::add);
    }

    private Site add(Call call) {
        Site earlier = earlierTurn(call);
        if (earlier != null) {
            return earlier;
        }
        sites.add(new Site(sites.size(), call.caller(), call.location()));
        return sites.get(sites.size() - 1);
    }

    /** Where a recursion was at this location before, if going back there drops no location from the stack. */
    private static @Nullable Site earlierTurn(Call call) {
        List<Location> between = new ArrayList<>();
        for (Site above = call.caller(); above != null; above = above.caller()) {
            if (above.location().equals(call.location())) {
                return above.stack().containsAll(between) ? above : null;
            }
            between.add(above.location());
        }
        return null;
    }
}
