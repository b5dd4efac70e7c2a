package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;

/** Opens the largest branches first, until a screen is full. */
final class RowChooser {
    /** A branch is negligible below this part of the whole. */
    static final int PARTS = 100;

    /** A top row stays closed below this many such parts. */
    private static final int PARTS_TO_OPEN = 5;

    private static final int MAX_ROWS = 28;
    private static final int MAX_CHILDREN = 6;

    private record Candidate(Branch branch, Branch parent, int order) {}

    private final Grouping grouping;
    private final long leastBytes;
    private final List<Branch> tops;
    private final List<Branch> chosen = new ArrayList<>();
    private final IdentityHashMap<Branch, List<Branch>> shownBelow = new IdentityHashMap<>();
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>(
            Comparator.comparingLong((Candidate next) -> -next.branch().bytes()).thenComparing(Candidate::order));
    private int offered;

    RowChooser(Grouping grouping, List<Branch> tops, long leastBytes) {
        this.grouping = grouping;
        this.tops = tops;
        this.leastBytes = leastBytes;
        grouping.retention().heap().progress().begin("Grouping blocks");
        tops.forEach(this::choose);
        while (chosen.size() < MAX_ROWS && !candidates.isEmpty()) {
            Candidate next = candidates.remove();
            Branch shown = endOfChain(next.branch());
            shownBelow.get(next.parent()).add(shown);
            choose(shown);
        }
    }

    List<RetainedRow> rows() {
        Releases releases = new Releases(grouping.retention().heap());
        for (int trial = 0; trial < chosen.size(); trial++) {
            releases.release(trial, chosen.get(trial).members().example());
        }
        Losses losses = grouping.retention().lossesOf(releases);
        return tops.stream().map(top -> rowOf(top, losses)).toList();
    }

    private void choose(Branch branch) {
        chosen.add(branch);
        shownBelow.put(branch, new ArrayList<>());
        if (tops.contains(branch) && branch.bytes() < PARTS_TO_OPEN * leastBytes) {
            return;
        }
        branch.children().stream()
                .filter(child -> child.bytes() >= leastBytes)
                .limit(MAX_CHILDREN)
                .forEach(child -> candidates.add(new Candidate(child, branch, offered++)));
    }

    /** A block that only passes its bytes on to one other needs no row, since the other's path names it. */
    private Branch endOfChain(Branch start) {
        Branch at = start;
        while (isLink(at) && !at.children().isEmpty()) {
            Branch next = at.children().get(0);
            if (start.bytes() - next.bytes() >= leastBytes
                    || next.members().nodes.size() > 1) {
                break;
            }
            at = next;
        }
        return at;
    }

    private boolean isLink(Branch branch) {
        return branch.count() == 1 && grouping.soleHolderOf(branch.members().example()) != Grouping.NO_EDGE;
    }

    private RetainedRow rowOf(Branch branch, Losses losses) {
        boolean isAlone = branch.members().nodes.size() == 1;
        BlockGroup group = grouping.describe(branch.members(), branch.count(), branch.bytes(), grouping::isFromOutside);
        List<RetainedRow> children = shownBelow.get(branch).stream()
                .sorted(Comparator.comparingLong(Branch::bytes).reversed())
                .map(child -> rowOf(child, losses))
                .toList();
        long unlisted = branch.bytes()
                - branch.ownBytes()
                - children.stream().mapToLong(RetainedRow::bytes).sum();
        return new RetainedRow(
                group,
                branch.nested(),
                branch.ownBytes(),
                isAlone ? losses.bytes(chosen.indexOf(branch)) : branch.bytes(),
                children,
                unlisted >= leastBytes && !children.isEmpty() ? unlisted : 0);
    }
}
