package zvalbook.view.diagram.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The skeleton that a person would see in a heap: its linked lists, and a spanning tree over those and the other boxes.
 * The skeleton decides where boxes stand. All other pointers only get an arrow.
 */
public final class Forest {
    /** The usual names of a pointer that leads back the way that one came. */
    private static final Pattern BACKWARD =
            Pattern.compile("(?i)\\W*_?(prev|pred|parent|owner|back\\b|before|up\\b|父|前|上).*");

    /** One box, or the nodes of a linked list in their order. */
    record Group(List<Integer> members, boolean ring) {
        int first() {
            return members.get(0);
        }
    }

    /** A group that hangs from a box, by one of its pointers. */
    record Branch(Link link, Group group) {}

    private final Map<Integer, String> kinds;
    private final List<Integer> order;
    private final List<Link> links;
    private final Map<Integer, List<Link>> inner;
    private final Map<Integer, Group> groups = new HashMap<>();
    private final Map<Integer, List<Branch>> branches = new HashMap<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final List<Group> roots = new ArrayList<>();

    /**
     * Finds the skeleton.
     *
     * @param kinds the boxes of the heap, nearest to the variables first. Those of one kind, such as a class, can form a
     *     list or a tree; the empty kind cannot.
     * @param links those of the heap, and those that lead into it from the variables
     */
    public Forest(Map<Integer, String> kinds, List<Link> links) {
        this.kinds = kinds;
        this.links = links;
        order = List.copyOf(kinds.keySet());
        inner = links.stream()
                .filter(link -> kinds.containsKey(link.from()) && !link.weak())
                .collect(Collectors.groupingBy(Link::from));
        order.forEach(this::findGroup);
        Set<Group> placed = new HashSet<>();
        for (Group root : likeliestRootsFirst()) {
            if (placed.add(root)) {
                roots.add(root);
                grow(root, placed);
            }
        }
        roots.sort(Comparator.comparingInt(
                root -> below(root).mapToInt(order::indexOf).min().orElseThrow()));
    }

    List<Link> links() {
        return links;
    }

    List<Group> roots() {
        return roots;
    }

    List<Branch> branchesOf(int box) {
        return branches.getOrDefault(box, List.of());
    }

    /** The boxes of a group, and all that hang from them. */
    Stream<Integer> below(Group group) {
        return group.members().stream()
                .flatMap(box -> Stream.concat(
                        Stream.of(box), branchesOf(box).stream().flatMap(branch -> below(branch.group()))));
    }

    /** Whether a box is a node of a tree that has others below it, or is the array of such a node's children. */
    boolean isInTree(int box) {
        return children(box).anyMatch(child -> arePeers(box, child) || arePeers(parents.getOrDefault(box, box), child))
                || children(box).flatMap(this::children).anyMatch(grandchild -> arePeers(box, grandchild));
    }

    /** For an only child in a binary tree: -1 if it hangs by the first of the two keys, 1 by the second, and else 0. */
    int sideOf(Link link) {
        List<Link> forks = branches.values().stream()
                .flatMap(List::stream)
                .map(Branch::link)
                .filter(other -> arePeers(other.from(), link.from()) && arePeers(other.from(), other.to()))
                .sorted(Comparator.comparingInt(Link::row).thenComparing(Link::key))
                .toList();
        List<String> keys = forks.stream().map(Link::key).distinct().toList();
        return keys.size() == 2 && forks.contains(link) ? 2 * keys.indexOf(link.key()) - 1 : 0;
    }

    private Stream<Integer> children(int box) {
        return branchesOf(box).stream().map(branch -> branch.group().first());
    }

    private boolean arePeers(int box, int other) {
        return !kinds.get(box).isEmpty() && kinds.get(box).equals(kinds.get(other));
    }

    private List<Link> linksFrom(int box) {
        return inner.getOrDefault(box, List.of());
    }

    private Stream<Link> peerLinksFrom(int box) {
        return linksFrom(box).stream().filter(link -> arePeers(box, link.to()));
    }

    /** Linked boxes of one kind are a list if one key leads through them all. */
    private void findGroup(int box) {
        if (groups.containsKey(box)) {
            return;
        }
        Set<Integer> peers = closure(box, this::neighbours);
        List<String> keys = peers.stream()
                .flatMap(this::peerLinksFrom)
                .map(Link::key)
                .distinct()
                .sorted(Comparator.comparing(Forest::isBackward))
                .toList();
        for (String key : keys) {
            for (int start : order.stream().filter(peers::contains).toList()) {
                List<Integer> path = pathFrom(start, key);
                if (path.size() == peers.size()) {
                    boolean ring = peerLinksFrom(path.get(path.size() - 1))
                            .anyMatch(link -> link.key().equals(key) && link.to() == start);
                    path.forEach(member -> groups.put(member, new Group(path, ring)));
                    return;
                }
            }
        }
        peers.forEach(peer -> groups.put(peer, new Group(List.of(peer), false)));
    }

    private Stream<Integer> neighbours(int box) {
        Stream<Integer> holders =
                order.stream().filter(other -> peerLinksFrom(other).anyMatch(link -> link.to() == box));
        return Stream.concat(peerLinksFrom(box).map(Link::to), holders);
    }

    private List<Integer> pathFrom(int start, String key) {
        List<Integer> path = new ArrayList<>(List.of(start));
        for (int at = 0; at < path.size(); at++) {
            peerLinksFrom(path.get(at))
                    .filter(link -> link.key().equals(key) && !path.contains(link.to()))
                    .findFirst()
                    .ifPresent(link -> path.add(link.to()));
        }
        return List.copyOf(path);
    }

    /** A root leads to the most. In a cycle, where all lead to as much, it has a name and the most holders. */
    private List<Group> likeliestRootsFirst() {
        Map<Group, Integer> reach = new HashMap<>();
        List<Group> all = order.stream().map(groups::get).distinct().toList();
        for (Group group : all) {
            reach.put(
                    group,
                    closure(group, from -> forwardLinks(from).map(link -> groups.get(link.to())))
                            .size());
        }
        return all.stream()
                .sorted(Comparator.comparing((Group group) -> -reach.get(group))
                        .thenComparing(group -> linksInto(group).allMatch(link -> kinds.containsKey(link.from())))
                        .thenComparing(group -> -linksInto(group)
                                .filter(link -> kinds.containsKey(link.from()) && !arePeers(link.from(), link.to()))
                                .count()))
                .toList();
    }

    private void grow(Group root, Set<Group> placed) {
        Deque<Group> queue = new ArrayDeque<>(List.of(root));
        while (!queue.isEmpty()) {
            for (Link link : forwardLinks(queue.remove()).toList()) {
                Group child = groups.get(link.to());
                if (placed.add(child)) {
                    branches.computeIfAbsent(link.from(), none -> new ArrayList<>())
                            .add(new Branch(link, child));
                    parents.put(link.to(), link.from());
                    queue.add(child);
                }
            }
        }
    }

    private Stream<Link> forwardLinks(Group group) {
        return group.members().stream()
                .flatMap(box -> linksFrom(box).stream())
                .filter(link -> !isBackward(link.key()) && !isOutdone(link));
    }

    /** A list hangs from the box that points at most of it: from the index of a cache, not from the cache. */
    private boolean isOutdone(Link link) {
        Group list = groups.get(link.to());
        if (list.members().size() == 1) {
            return false;
        }
        Map<Integer, Long> pointers = linksInto(list)
                .filter(other -> kinds.containsKey(other.from()))
                .collect(Collectors.groupingBy(Link::from, Collectors.counting()));
        return pointers.values().stream().anyMatch(count -> count > pointers.getOrDefault(link.from(), 0L));
    }

    private Stream<Link> linksInto(Group group) {
        return links.stream()
                .filter(link ->
                        group.members().contains(link.to()) && !group.members().contains(link.from()));
    }

    private static boolean isBackward(String key) {
        return BACKWARD.matcher(key).matches();
    }

    private static <T> Set<T> closure(T start, Function<T, Stream<T>> next) {
        Set<T> found = new LinkedHashSet<>(List.of(start));
        Deque<T> queue = new ArrayDeque<>(found);
        while (!queue.isEmpty()) {
            next.apply(queue.remove()).filter(found::add).forEach(queue::add);
        }
        return found;
    }
}
