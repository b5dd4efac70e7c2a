package zvalbook.regex.parse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.parse.PatternNode.Lookaround;
import zvalbook.regex.parse.PatternNode.Repeat;

/** How far back each branch of each lookbehind starts. A branch whose length has no small bound is an error. */
public final class LookbehindLengths {
    private static final int LONGEST_FIXED = 65535;
    private static final int LONGEST_VARIABLE = 255;
    private static final int DEEPEST = 2000;

    /** In characters. */
    public record Length(int min, int max) {
        private static final Length ZERO = new Length(0, 0);
        private static final Length ONE = new Length(1, 1);
    }

    private final GroupTable groups;
    private final boolean mustBeFixed;
    private final IdentityHashMap<PatternNode, Length> ofBranch = new IdentityHashMap<>();
    private final Map<Integer, Length> ofGroup = new HashMap<>();
    private final Set<Integer> openGroups = new HashSet<>();
    private int offset;
    private int depth;
    private int longest;

    LookbehindLengths(GroupTable groups, PatternNode root, boolean mustBeFixed) {
        this.mustBeFixed = mustBeFixed;
        this.groups = groups;
        visit(root);
    }

    public Length of(PatternNode branch) {
        return ofBranch.get(branch);
    }

    /** Whether any branch of a lookbehind has more than one length. */
    public boolean varies(Lookaround look) {
        for (PatternNode branch : PatternNode.branchesOf(look.body())) {
            if (of(branch).min != of(branch).max) {
                return true;
            }
        }
        return false;
    }

    /** The most characters that one lookbehind, or a word boundary, looks back. */
    public int longest() {
        return longest;
    }

    private void visit(PatternNode node) {
        if (node instanceof Lookaround look && look.behind()) {
            measureBranches(look);
        } else if (node instanceof PatternNode.WordBoundary) {
            longest = Math.max(longest, 1);
        }
        boolean opens = node instanceof PatternNode.Capture capture && openGroups.add(capture.number());
        for (PatternNode child : node.children()) {
            visit(child);
        }
        if (opens) {
            openGroups.remove(((PatternNode.Capture) node).number());
        }
    }

    private void measureBranches(Lookaround look) {
        offset = look.offset();
        int max = 0;
        for (PatternNode branch : PatternNode.branchesOf(look.body())) {
            Length length = measure(branch);
            ofBranch.put(branch, length);
            max = Math.max(max, length.max);
        }
        require(!mustBeFixed || !varies(look));
        if (varies(look) && max > LONGEST_VARIABLE) {
            throw Problem.LOOKBEHIND_BRANCH_TOO_LONG.at(offset);
        }
        longest = Math.max(longest, max);
    }

    private Length measure(PatternNode node) {
        if (++depth > DEEPEST) {
            throw Problem.LOOKBEHIND_TOO_COMPLICATED.at(offset);
        }
        Length length = lengthOf(node);
        depth--;
        return length;
    }

    private Length lengthOf(PatternNode node) {
        if (node instanceof PatternNode.OneCharacter) {
            return Length.ONE;
        } else if (node instanceof PatternNode.Sequence) {
            return sum(node.children());
        } else if (node instanceof PatternNode.Alternation) {
            return any(node.children());
        } else if (node instanceof PatternNode.Conditional conditional) {
            return conditional.no() == PatternNode.Sequence.EMPTY
                            && conditional.condition() instanceof PatternNode.Constant
                    ? Length.ZERO
                    : any(
                            conditional.no() == PatternNode.Sequence.EMPTY
                                    ? List.of(conditional.yes())
                                    : List.of(conditional.yes(), conditional.no()));
        } else if (node instanceof Repeat repeat) {
            return product(repeat);
        } else if (node instanceof Lookaround || node instanceof PatternNode.ScanSubstring) {
            return Length.ZERO;
        } else if (node instanceof PatternNode.Wrapper wrapper) {
            return measure(wrapper.body());
        } else if (node instanceof PatternNode.Call call) {
            return ofGroup(groups.numbersOf(call.group()).get(0));
        } else if (node instanceof PatternNode.Backreference reference) {
            List<Integer> numbers = groups.numbersOf(reference.group());
            require(numbers.size() == 1 && !groups.hasBranchReset());
            return ofGroup(numbers.get(0));
        } else if (node == PatternNode.Special.ANY_BYTE) {
            throw Problem.BYTE_IN_LOOKBEHIND.at(offset);
        }
        require(node != PatternNode.Special.GRAPHEME);
        return Length.ZERO;
    }

    private Length sum(List<PatternNode> items) {
        Length total = Length.ZERO;
        for (PatternNode item : items) {
            if (item instanceof PatternNode.Verb verb
                    && (verb.action() == Action.ACCEPT || verb.action() == Action.FAIL)) {
                break;
            }
            Length length = measure(item);
            total = bounded(total.min + length.min, total.max + length.max);
        }
        return total;
    }

    private Length any(List<PatternNode> branches) {
        int min = Integer.MAX_VALUE;
        int max = 0;
        for (PatternNode branch : branches) {
            Length length = measure(branch);
            min = Math.min(min, length.min);
            max = Math.max(max, length.max);
        }
        return new Length(min, max);
    }

    private Length product(Repeat repeat) {
        if (repeat.body() instanceof Lookaround) {
            return Length.ZERO;
        }
        Length once = measure(repeat.body());
        require(repeat.max() != Repeat.UNLIMITED);
        return bounded((long) once.min * repeat.min(), (long) once.max * repeat.max());
    }

    private Length ofGroup(int number) {
        require(number > 0 && openGroups.add(number));
        if (!ofGroup.containsKey(number)) {
            ofGroup.put(number, measure(groups.definition(number)));
        }
        openGroups.remove(number);
        return ofGroup.get(number);
    }

    private Length bounded(long min, long max) {
        if (max > LONGEST_FIXED) {
            throw Problem.LOOKBEHIND_TOO_LONG.at(offset);
        }
        return new Length((int) min, (int) max);
    }

    private void require(boolean isLimited) {
        if (!isLimited) {
            throw (mustBeFixed ? Problem.LOOKBEHIND_NOT_FIXED : Problem.LOOKBEHIND_UNLIMITED).at(offset);
        }
    }
}
