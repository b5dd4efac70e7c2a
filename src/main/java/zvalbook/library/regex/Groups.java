package zvalbook.library.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The capturing groups of a pattern. Joni sees them all unnamed, numbered in order as <em>slots</em>. PCRE's numbers
 * differ from those only inside {@code (?|...)}, where several slots share one.
 */
final class Groups {
    private final List<Integer> numberOfSlot = new ArrayList<>(List.of(0));
    private final Map<Integer, String> names = new HashMap<>();
    private int highest;

    void add(int number) {
        numberOfSlot.add(number);
        highest = Math.max(highest, number);
    }

    /** Returns false if another group has the name already. */
    boolean name(int number, String name) {
        boolean fresh = name.equals(names.get(number)) || !names.containsValue(name);
        names.put(number, name);
        return fresh;
    }

    /** The number of groups, counting the whole match as group 0. */
    int count() {
        return highest + 1;
    }

    int slotCount() {
        return numberOfSlot.size();
    }

    int numberOf(int slot) {
        return numberOfSlot.get(slot);
    }

    @Nullable
    String nameOf(int number) {
        return names.get(number);
    }

    List<Integer> slotsWhere(IntPredicate number) {
        return IntStream.range(0, slotCount())
                .filter(slot -> number.test(numberOf(slot)))
                .boxed()
                .toList();
    }
}
