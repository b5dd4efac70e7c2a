package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.StepBudget;
import zvalbook.vm.RootGroup;
import zvalbook.vm.Vm;

/** Adds up what one {@link RootGroup} holds, apart from the values of symbols, which the table walks itself. */
final class RootWalk implements Edges {
    private static final long MAX_STEPS = 1L << 22;
    private static final int BLOCK_STEPS = 8;

    /** A purpose that starts so names one table of the engine, which is then a part of its own. */
    private static final String ARTICLE = "the ";

    private final String purpose;
    private final Allocator allocator;
    private final StepBudget budget;
    private final Map<String, Long> tables = new LinkedHashMap<>();
    private final BlockSet seen = new BlockSet();
    private final List<Block> blocks = new ArrayList<>();
    private final IntList words = new IntList();

    /** The block that is being listed; negative while the roots are. */
    private int current = -1;

    RootWalk(Vm vm, String purpose, Consumer<Edges> listing) {
        this.purpose = purpose;
        allocator = vm.heap().allocator();
        budget = new StepBudget(vm, MAX_STEPS);
        budget.run(() -> {
            listing.accept(this);
            for (current = 0; current < blocks.size(); current++) {
                Block block = blocks.get(current);
                budget.spend(BLOCK_STEPS + (block instanceof PhpArray array ? array.used() : 0));
                addAllocation(block.address());
                block.listEdges(this);
            }
        });
    }

    String purpose() {
        return purpose;
    }

    boolean isComplete() {
        return !budget.isCut();
    }

    /** The bytes that are no values, by purpose. */
    Map<String, Long> tables() {
        return tables;
    }

    void forEachBlock(ObjLongConsumer<Block> action) {
        for (int i = 0; i < blocks.size(); i++) {
            action.accept(blocks.get(i), (long) words.get(i) * Long.BYTES);
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        budget.spend(1);
        boolean isSymbol =
                kind == Kind.STATIC_PROPERTY || (kind == Kind.CONSTANT && !purpose.equals(RootGroup.LITERALS));
        if (!isSymbol && target != null && target.isCounted() && seen.add((Block) target)) {
            blocks.add((Block) target);
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (current >= 0 || (kind != Kind.SYMBOL_TABLE && kind != Kind.STATIC_TABLE)) {
            add(kind, name, 0, table);
            return;
        }
        long bytes = allocator.usedBy(table.address()) + allocator.usedBy(table.dataAddress());
        tables.merge(kind == Kind.STATIC_TABLE ? UnseenMemory.STATICS : purpose, bytes, Long::sum);
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            add(Kind.KEY, null, 0, table.nameAt(at));
        }
    }

    @Override
    public void addAllocation(int address) {
        addAllocation(address, "");
    }

    @Override
    public void addAllocation(int address, String use) {
        if (current >= 0) {
            words.increase(current, (int) (allocator.usedBy(address) / Long.BYTES));
        } else if (!use.equals(CodeMemory.PURPOSE)) {
            String part = use.startsWith(ARTICLE) ? use.substring(ARTICLE.length()) : purpose;
            tables.merge(part, allocator.usedBy(address), Long::sum);
        }
    }
}
