package zvalbook.inspect.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.path.Labels;

/** Lists, under labels, the values that an object of a builtin class holds besides its properties. */
public final class HiddenState implements Edges {
    private static final Pattern ELEMENT_LABEL = Pattern.compile("\\[(\\d+)]");

    /** Takes a label and a value, and says whether it wants more. */
    private final BiPredicate<String, Value> receiver;

    private final Labels labels = new Labels();

    public HiddenState(BiPredicate<String, Value> receiver) {
        this.receiver = receiver;
    }

    /** The borrowed value under a label, if the holder has one. */
    public static @Nullable Value find(Block holder, String wanted) {
        List<Value> found = new ArrayList<>();
        new HiddenState((label, value) -> {
                    if (label.equals(wanted)) {
                        found.add(value);
                    }
                    return found.isEmpty();
                })
                .list(holder);
        return found.isEmpty() ? null : found.get(0);
    }

    /** The label of an edge that is no property and no table. */
    public static String labelOf(Kind kind, @Nullable PhpString name, long index) {
        return switch (kind) {
            case VARIABLE -> "$" + name;
            case THIS -> "$this";
            case TEMPORARY -> "temporary";
            case ARGUMENT -> "argument " + (index + 1);
            case ELEMENT -> "[" + (name == null ? Long.toString(index) : name) + "]";
            case WEAK_MAP_VALUE -> "value for handle " + index;
            case STORED -> name + " " + index;
            case DEFAULT -> "default of " + name;
            case LITERAL -> "literal in " + name;
            default -> name == null ? "internal state" : name.toString();
        };
    }

    /** The index, if a label is that of an element of a builtin list. */
    public static OptionalLong indexIn(String label) {
        Matcher element = ELEMENT_LABEL.matcher(label);
        return element.matches() ? OptionalLong.of(Long.parseLong(element.group(1))) : OptionalLong.empty();
    }

    /** The label of an array that is a part of its holder. */
    public static String labelOfTable(Kind kind, @Nullable PhpString name) {
        return switch (kind) {
            case PROPERTY_TABLE -> "properties";
            case SYMBOL_TABLE -> "symbol table";
            case STATIC_TABLE -> "static variables";
            case DEFAULT -> "default of static variables of " + name;
            case ARGUMENT -> "named arguments";
            default -> name == null ? "internal table" : name.toString();
        };
    }

    /** Whether the index in the labels of a kind sets each apart from all others. */
    public static boolean isIndexed(Kind kind) {
        return kind == Kind.ELEMENT || kind == Kind.WEAK_MAP_VALUE || kind == Kind.STORED;
    }

    public void list(Block holder) {
        try {
            holder.listEdges(this);
        } catch (EnoughEdges enough) {
            // The receiver knows that it has refused one.
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        switch (kind) {
            case PROPERTY, KEY, LITERAL, DEFAULT -> {}
            default -> offer(kind, labelOf(kind, name, index), target);
        }
    }

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        if (kind == Kind.STATIC_TABLE || kind == Kind.SYMBOL_TABLE) {
            addVariables(table);
        } else if (kind == Kind.ARGUMENT || (kind == Kind.INTERNAL && name != null)) {
            // A table without a name is the engine's own bookkeeping.
            offer(kind, labelOfTable(kind, name), table);
        }
    }

    private void addVariables(PhpArray table) {
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            Value value = table.resolvedAt(at);
            // A frame lists the counted values in its own slots.
            if (value != null && !(table.rawAt(at) instanceof Indirect && value.isCounted())) {
                offer(Kind.VARIABLE, "$" + table.keyAt(at), value);
            }
        }
    }

    /** Namesakes are numbered as on the heap graph, which has only what is counted. */
    private void offer(Kind kind, String label, Value value) {
        if (!receiver.test(value.isCounted() && !isIndexed(kind) ? labels.unique(label) : label, value)) {
            throw new EnoughEdges();
        }
    }
}
