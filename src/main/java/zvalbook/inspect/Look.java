package zvalbook.inspect;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.VmFault;
import zvalbook.vm.frames.GlobalUse;

/**
 * A bounded snapshot, together with the blocks that it was taken of. A Java reference to a block is no count, and lets
 * the next look tell whether the block was freed.
 */
final class Look {
    /** Of too many variables, the oldest and the newest are the likeliest to have been named by a person. */
    private static final int FIRST_VARIABLES = 100;

    private static final int LAST_VARIABLES = 100;
    private static final int MAX_STATICS = 100;
    private static final long STEPS_FOR_ALL = 1L << 26;
    private static final long MAX_STEPS_FOR_ONE = 1L << 25;
    private static final long MIN_STEPS_FOR_ONE = 1L << 14;

    private final Heap heap;
    private final Capture capture;
    private final Map<String, Held> held = new LinkedHashMap<>();
    private final IdentityHashMap<Block, Reach> reaches = new IdentityHashMap<>();
    private final IdentityHashMap<Block, Reach> untouched;
    private final boolean audit;
    private final BlockSet alive = new BlockSet();
    private final int omittedVariables;
    private final int omittedStatics;
    private final Snapshot snapshot;
    private long stepsLeft = STEPS_FOR_ALL;

    /** A symbol with the value in its zval, the value behind that if it is a reference, and what it leads to. */
    record Held(
            Symbol symbol,
            Value value,
            Value target,
            @Nullable Reach reach) {}

    /** {@code untouched} is what {@link #untouchedBy} says of the look before, and spares walking that again. */
    Look(Vm vm, BlockNumbers numbers, Collection<String> wantedVariables, IdentityHashMap<Block, Reach> untouched) {
        heap = vm.heap();
        audit = vm.options().audit();
        this.untouched = untouched;
        capture = new Capture(heap, Limits.TABLE, numbers);
        omittedVariables = addVariables(vm.globals(), wantedVariables);
        omittedStatics = addStatics(vm.statics());
        List<Symbol> symbols = held.values().stream().map(Held::symbol).toList();
        snapshot = new Snapshot(symbols, capture.finish(), Snapshot.Totals.of(heap));
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Collection<Held> held() {
        return held.values();
    }

    @Nullable
    Held find(Symbol symbol) {
        return held.get(symbol.identity());
    }

    /** The blocks that the symbols were seen to keep alive. */
    BlockSet alive() {
        return alive;
    }

    /** The walks from the variables that code has not used since this look. */
    IdentityHashMap<Block, Reach> untouchedBy(GlobalUse use) {
        IdentityHashMap<Block, Reach> walks = new IdentityHashMap<>();
        for (Held each : held.values()) {
            if (each.reach() != null
                    && each.symbol().isVariable()
                    && !use.includes(each.symbol().name())) {
                walks.put((Block) each.value(), each.reach());
            }
        }
        return walks;
    }

    int omittedVariables() {
        return omittedVariables;
    }

    int omittedStatics() {
        return omittedStatics;
    }

    private int addVariables(PhpArray globals, Collection<String> wanted) {
        SortedSet<Integer> positions = new TreeSet<>();
        int first = globals.firstFrom(0);
        for (int i = 0; i < FIRST_VARIABLES && first != PhpArray.NONE; i++) {
            positions.add(first);
            first = globals.firstFrom(first + 1);
        }
        int last = globals.lastBefore(globals.used());
        for (int i = 0; i < LAST_VARIABLES && last != PhpArray.NONE; i++) {
            positions.add(last);
            last = globals.lastBefore(last);
        }
        for (String name : wanted) {
            positions.add(globals.find(PhpString.permanent(name)));
        }
        positions.remove(PhpArray.NONE);
        for (int position : positions) {
            PhpString name = globals.nameAt(position);
            Value value = globals.resolvedAt(position);
            if (name != null && value != null && !Superglobals.isPredefined(name.toString())) {
                add(Symbol.Kind.VARIABLE, name.toString(), value);
            }
        }
        return globals.count() - positions.size();
    }

    private int addStatics(List<Vm.Static> statics) {
        int shown = Math.min(statics.size(), MAX_STATICS);
        for (Vm.Static entry : statics.subList(0, shown)) {
            Symbol.Kind kind =
                    switch (entry.kind()) {
                        case PROPERTY -> Symbol.Kind.STATIC_PROPERTY;
                        case VARIABLE -> Symbol.Kind.STATIC_VARIABLE;
                        case CONSTANT -> Symbol.Kind.CONSTANT;
                    };
            if (entry.value() != null) {
                add(kind, entry.label(), entry.value());
            }
        }
        return statics.size() - shown;
    }

    private void add(Symbol.Kind kind, String name, Value value) {
        Symbol symbol = new Symbol(kind, name, capture.add(value));
        // Two anonymous classes, or a class and the one that replaced it, can have statics of one name.
        for (int twin = 2; held.containsKey(symbol.identity()); twin++) {
            symbol = new Symbol(kind, name + " (" + twin + ")", symbol.zval());
        }
        Reach reach = value.isCounted() ? reaches.computeIfAbsent((Block) value, this::walk) : null;
        held.put(symbol.identity(), new Held(symbol, value, value.deref(), reach));
    }

    private Reach walk(Block start) {
        long budget = Math.max(MIN_STEPS_FOR_ONE, Math.min(MAX_STEPS_FOR_ONE, stepsLeft));
        Reach reach = untouched.remove(start);
        if (reach == null || !reach.standsFor(budget)) {
            reach = new Reach(heap, start, budget);
        } else if (audit && !reach.isSameAs(new Reach(heap, start, budget))) {
            throw new VmFault("a value changed although no code used its variable");
        }
        reach.addKeptAliveTo(alive);
        stepsLeft -= reach.steps();
        return reach;
    }
}
