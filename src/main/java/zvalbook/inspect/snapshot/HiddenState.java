package zvalbook.inspect.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** Lists, under labels, the values that an object of a builtin class holds besides its properties. */
public final class HiddenState implements Edges {
    /** Takes a label and a value, and says whether it wants more. */
    private final BiPredicate<String, Value> receiver;

    HiddenState(BiPredicate<String, Value> receiver) {
        this.receiver = receiver;
    }

    /** The borrowed value under a label, if the object has one. */
    public static @Nullable Value find(PhpObject object, String wanted) {
        List<Value> found = new ArrayList<>();
        new HiddenState((label, value) -> {
                    if (label.equals(wanted)) {
                        found.add(value);
                    }
                    return found.isEmpty();
                })
                .list(object);
        return found.isEmpty() ? null : found.get(0);
    }

    void list(PhpObject object) {
        try {
            object.listEdges(this);
        } catch (EnoughEdges enough) {
            // The receiver knows that it has refused one.
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        switch (kind) {
            case PROPERTY, PROPERTY_TABLE, KEY, LITERAL, DEFAULT -> {}
            case STATIC_TABLE, SYMBOL_TABLE -> {
                for (PhpArray.Entry variable : ((PhpArray) target).entries()) {
                    offer("$" + variable.key(), variable.value());
                }
            }
            case VARIABLE -> offer("$" + name, target);
            case THIS -> offer("$this", target);
            case ELEMENT -> offer("[" + (name == null ? Long.toString(index) : name) + "]", target);
            case WEAK_MAP_VALUE -> offer("value for handle " + index, target);
            case STORED -> offer(name + " " + index, target);
            default -> offer(name == null ? kind.name().toLowerCase(Locale.ROOT) : name.toString(), target);
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        // A table without a name is the engine's own bookkeeping.
        if (kind != Kind.INTERNAL || name != null) {
            add(kind, name, 0, table);
        }
    }

    private void offer(String label, Value value) {
        if (!receiver.test(label, value)) {
            throw new EnoughEdges();
        }
    }
}
