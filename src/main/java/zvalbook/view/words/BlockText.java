package zvalbook.view.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.inspect.whatif.Freed;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** The words for single blocks and for sums of freed ones, which several views share. */
public final class BlockText {
    private static final int MAX_SHARES = 8;

    private BlockText() {}

    public static Text chip(ValueSketch block) {
        return Text.EMPTY.block(block.number(), block.refcount() > 1);
    }

    /** The value, marked if it is behind a reference. */
    public static Text preview(ValueSketch block) {
        Text value = new Preview(block.graph()).of(block.zval());
        return block.zval().type() == Type.REFERENCE
                ? Text.EMPTY.quiet("reference to ").then(value)
                : value;
    }

    /** The number, with the type or the class. */
    public static Text label(ValueSketch block) {
        String className = block.node() instanceof BlockCopy.OfObject object ? object.className() : "";
        return chip(block).plain(" " + sort(block.zval().type(), className));
    }

    public static Text figure(long number) {
        return Text.of(Long.toString(number));
    }

    public static Text bytes(Amount amount) {
        return Text.of(amount.lowerBound() ? "at least " : "")
                .strong(amount.bytes())
                .plain(" bytes");
    }

    public static void addShares(Sheet sheet, Freed freed) {
        List<Freed.Share> shares = freed.shares();
        List<Sheet.Row> rows = new ArrayList<>();
        int shown = shares.size() <= MAX_SHARES + 1 ? shares.size() : MAX_SHARES;
        for (Freed.Share share : shares.subList(0, shown)) {
            rows.add(row(Text.of(sort(share.type(), share.className())), List.of(share)));
        }
        if (shown < shares.size()) {
            Text others = Text.EMPTY.quiet((shares.size() - shown) + " other kinds");
            rows.add(row(others, shares.subList(shown, shares.size())));
        }
        sheet.grid(List.of("Kind", "Blocks", "Bytes"), Set.of(1, 2), rows);
    }

    /** The code that would run, as the subject of a sentence. */
    public static String destructors(Freed freed) {
        List<String> names = freed.destructors().stream()
                .limit(MAX_SHARES)
                .map(name -> name.equals("Generator") || name.equals("Fiber")
                        ? "a " + name.toLowerCase(Locale.ROOT) + "'s finally block"
                        : Bytes.readable(name) + "::__destruct()")
                .toList();
        int others = freed.destructors().size() - names.size();
        return String.join(", ", names) + (others > 0 ? " and " + others + " more" : "");
    }

    private static Sheet.Row row(Text kind, List<Freed.Share> shares) {
        return Sheet.Row.of(
                kind,
                Text.of(Integer.toString(
                        shares.stream().mapToInt(Freed.Share::blocks).sum())),
                Text.of(Long.toString(
                        shares.stream().mapToLong(Freed.Share::bytes).sum())));
    }

    private static String sort(Type type, String className) {
        return className.isEmpty() ? type.name().toLowerCase(Locale.ROOT) : Bytes.readable(className);
    }
}
