package zvalbook.regex.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The capturing groups of a pattern: their numbers, names and bodies. Group 0 is the whole pattern. */
public final class GroupTable {
    static final int HIGHEST_NUMBER = 65535;
    private static final int MOST_NAMES = 10000;

    private final Map<Integer, PatternNode> definitions = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, List<Integer>> numbers = new HashMap<>();
    private final List<GroupReference> references = new ArrayList<>();
    private int highest;
    private int latest;
    private boolean hasBranchReset;

    /** The number of groups, with group 0. */
    public int count() {
        return highest + 1;
    }

    /** In Latin-1. */
    public @Nullable String nameOf(int number) {
        return names.get(number);
    }

    /** What a call of a group runs: the first group with its number. */
    public PatternNode definition(int number) {
        return definitions.get(number);
    }

    /** Several groups may share a name. They come in the pattern's order. */
    public List<Integer> numbersOf(GroupReference reference) {
        if (hasName(reference.name())) {
            return numbers.get(reference.name());
        }
        if (reference.number() > highest) {
            throw Problem.NO_SUCH_GROUP.at(reference.offset());
        }
        return List.of(reference.number());
    }

    public boolean hasName(@Nullable String name) {
        return numbers.containsKey(name);
    }

    boolean hasBranchReset() {
        return hasBranchReset;
    }

    /** The number of the group that was opened last. */
    int latest() {
        return latest;
    }

    /** Numbers the next groups from after this one, as each branch of {@code (?|...)} does. */
    void continueAfter(int number) {
        latest = number;
        hasBranchReset = true;
    }

    int open(int offset) {
        if (latest == HIGHEST_NUMBER) {
            throw Problem.TOO_MANY_GROUPS.at(offset);
        }
        highest = Math.max(highest, ++latest);
        return latest;
    }

    void define(int number, PatternNode node) {
        definitions.putIfAbsent(number, node);
    }

    void name(int number, String name, boolean mayRepeat, int offset) {
        if (name.equals(names.get(number))) {
            return;
        }
        if (names.size() == MOST_NAMES) {
            throw Problem.TOO_MANY_NAMES.at(offset);
        }
        if (hasName(name) && !mayRepeat) {
            throw Problem.DUPLICATE_NAME.at(offset);
        }
        if (names.putIfAbsent(number, name) != null) {
            throw Problem.TWO_NAMES.at(offset);
        }
        numbers.putIfAbsent(name, new ArrayList<>());
        numbers.get(name).add(number);
    }

    GroupReference refer(int number, int offset) {
        return refer(null, number, offset);
    }

    GroupReference refer(String name, int offset) {
        return refer(name, GroupReference.NO_NUMBER, offset);
    }

    GroupReference refer(@Nullable String name, int number, int offset) {
        GroupReference reference = new GroupReference(number, name, offset);
        references.add(reference);
        return reference;
    }

    /** Throws for the first reference to a group that the pattern turned out not to have. */
    void checkReferences() {
        for (GroupReference reference : references) {
            numbersOf(reference);
        }
    }
}
