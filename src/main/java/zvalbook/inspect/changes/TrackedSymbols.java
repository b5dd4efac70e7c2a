package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.graph.Statics;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** The symbols that are followed from cell to cell, in the table's order, each with its claim to a row. */
final class TrackedSymbols {
    /** Of too many variables, the oldest and the newest are the likeliest to have been named by a person. */
    private static final int FIRST_VARIABLES = 100;

    private static final int LAST_VARIABLES = 100;

    /** Of the notebook's own, and again of those of included files, so that a library's do not crowd them out. */
    private static final int FIRST_STATICS = 100;

    /** Of the variables, and again of the statics. Each costs a little time after every cell. */
    private static final int MAX_FOLLOWED = 10_000;

    private final List<Member> members = new ArrayList<>();
    private final Counts counts;

    /** When a symbol has a row. */
    enum Rank {
        ALWAYS,
        IF_CHANGED,
        /** A predefined variable that nobody has asked for. */
        NEVER;

        boolean hasRow() {
            return this == ALWAYS;
        }
    }

    /** The value is borrowed. {@code included} marks a static or a constant that an included file declares. */
    record Member(NamedZval.Kind kind, String name, Rank rank, Value value, boolean included) {
        static Member variable(String name, Rank rank, Value value) {
            return new Member(NamedZval.Kind.VARIABLE, name, rank, value, false);
        }
    }

    /** The symbols that are no members, because there are too many. */
    record Counts(int unfollowedVariables, int unfollowedStatics) {}

    /** The wanted symbols, given as in {@link NamedZval#label}, have a row however many others there are. */
    TrackedSymbols(Vm vm, Set<String> wanted) {
        Frame frame = SelectedFrame.of(vm);
        int unfollowed =
                frame == null || SelectedFrame.isGlobal(frame) ? addVariables(vm.globals(), wanted) : addLocals(vm);
        counts = new Counts(unfollowed, addStatics(vm, wanted));
    }

    List<Member> members() {
        return members;
    }

    Counts counts() {
        return counts;
    }

    private int addLocals(Vm vm) {
        Map<String, Value> locals = SelectedFrame.variables(vm, Integer.MAX_VALUE);
        locals.entrySet().stream()
                .limit(FIRST_VARIABLES + LAST_VARIABLES)
                .forEach(local -> members.add(Member.variable(local.getKey(), Rank.ALWAYS, local.getValue())));
        return locals.size() - members.size();
    }

    private int addVariables(PhpArray globals, Set<String> wanted) {
        SortedMap<Integer, Rank> ranks = new TreeMap<>();
        int first = globals.firstFrom(0);
        for (int i = 0; i < MAX_FOLLOWED && first != PhpArray.NONE; i++) {
            ranks.put(first, i < FIRST_VARIABLES ? Rank.ALWAYS : Rank.IF_CHANGED);
            first = globals.firstFrom(first + 1);
        }
        int last = globals.lastBefore(globals.used());
        for (int i = 0; i < LAST_VARIABLES && last != PhpArray.NONE; i++) {
            ranks.put(last, Rank.ALWAYS);
            last = globals.lastBefore(last);
        }
        for (String label : wanted) {
            if (label.startsWith("$")) {
                ranks.put(globals.find(PhpString.permanent(label.substring(1))), Rank.ALWAYS);
            }
        }
        ranks.remove(PhpArray.NONE);
        ranks.forEach((position, rank) -> {
            String name = globals.keyAt(position).toString();
            Value value = globals.resolvedAt(position);
            if (value != null) {
                boolean hidden = Superglobals.isPredefined(name) && !wanted.contains("$" + name);
                members.add(Member.variable(name, hidden ? Rank.NEVER : rank, value));
            }
        });
        return globals.count() - ranks.size();
    }

    private int addStatics(Vm vm, Set<String> wanted) {
        IdentityHashMap<PhpString, Boolean> files = new IdentityHashMap<>();
        Map<Boolean, List<Vm.Static>> byOrigin = Statics.of(vm).stream()
                .collect(Collectors.partitioningBy(
                        entry -> files.computeIfAbsent(entry.file(), vm.scripts()::isIncluded)));
        int seen = 0;
        int unfollowed = 0;
        for (boolean included : List.of(false, true)) {
            List<Vm.Static> statics = byOrigin.get(included);
            for (int i = 0; i < statics.size(); i++, seen++) {
                Vm.Static entry = statics.get(i);
                String name = entry.label();
                Rank rank = i < FIRST_STATICS || wanted.contains(name) ? Rank.ALWAYS : Rank.IF_CHANGED;
                if (!rank.hasRow() && seen >= MAX_FOLLOWED) {
                    unfollowed++;
                } else if (entry.value() != null) {
                    members.add(new Member(kindOf(entry), name, rank, entry.value(), included));
                }
            }
        }
        return unfollowed;
    }

    private static NamedZval.Kind kindOf(Vm.Static entry) {
        return switch (entry.kind()) {
            case PROPERTY -> NamedZval.Kind.STATIC_PROPERTY;
            case VARIABLE -> NamedZval.Kind.STATIC_VARIABLE;
            case CONSTANT -> NamedZval.Kind.CONSTANT;
        };
    }
}
