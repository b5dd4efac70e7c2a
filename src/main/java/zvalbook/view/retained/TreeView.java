package zvalbook.view.retained;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.retained.BlockGroup;
import zvalbook.inspect.retained.KindTotal;
import zvalbook.inspect.retained.RetainedRow;
import zvalbook.inspect.retained.RootTree;
import zvalbook.inspect.retained.Subtree;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.vm.runtime.frames.CallStack;

/** The tree of retained bytes, from the roots or below one path, under a line that says where they pile up. */
public final class TreeView {
    private static final String LEGEND =
            "A block retains the bytes that would go with it, its own included. Parts below 1% are left out.";

    /** One thing that takes bytes, and the words that say so. */
    record Finding(long bytes, Text words) {}

    private TreeView() {}

    /** What {@code %heap path} shows. */
    public static Sheet sheet(String path, Subtree tree) {
        RetainedRow top = tree.rows().get(0);
        RetainedRow pile = top.accumulationPoint();
        Text heading =
                Text.EMPTY.name(path).plain(" retains " + estimate(tree.complete()) + GroupText.bytes(tree.retained()));
        if (!pile.equals(top)) {
            heading = heading.plain(", " + GroupText.number(pile.bytes()) + " of them in ")
                    .then(GroupText.path(pile.group()));
        }
        Sheet sheet = new Sheet().heading(heading.plain(contents(pile)));
        if (top.group().isShared()) {
            sheet.line(Text.of("It is shared: those bytes go only when all its holders let go."));
        }
        TreeTable table = new TreeTable();
        tree.rows().forEach(row -> table.add(row, pile));
        table.add(Text.EMPTY.quiet("smaller parts"), tree.unlisted(), "", false);
        sheet.add(table.drawing());
        GroupText.addShared(sheet, "It also leads to blocks that others keep", tree.shared());
        return sheet.note(tree.complete() ? LEGEND : GroupText.CUT);
    }

    /** For a value that has no block of its own on the heap. */
    public static Sheet ofUncounted(String path) {
        return new Sheet()
                .heading(Text.EMPTY.name(path).plain(" retains 0 bytes"))
                .line(Text.of("It leads to no block with a refcount. ")
                        .code("%why " + path)
                        .plain(" explains."));
    }

    /** The first line of {@code %heap}. */
    public static Text headline(RootTree tree) {
        return largestIn(tree)
                .map(Finding::words)
                .orElse(Text.of("All " + GroupText.bytes(tree.used()) + " in use are PHP's own"));
    }

    /** The table of {@code %heap}, whose top rows add up to the bytes in use. */
    public static Sheet fromRoots(RootTree tree) {
        return fromRoots(tree, "working memory of builtins");
    }

    static Sheet fromRoots(RootTree tree, String unlisted) {
        long most = largestIn(tree).map(Finding::bytes).orElse(0L);
        long garbage = KindTotal.bytesIn(tree.garbage());
        TreeTable table = new TreeTable();
        for (RetainedRow row : tree.rows()) {
            RetainedRow first = tree.rows().get(0);
            table.add(row, first.bytes() == most ? first.accumulationPoint() : null);
        }
        table.add(Text.EMPTY.quiet("other roots"), tree.otherRoots(), "", false);
        table.add(Text.of("garbage"), garbage, garbage == 0 ? "" : GroupText.summary(tree.garbage()), garbage == most);
        tree.structures().forEach((purpose, bytes) -> table.add(Text.of(nameOf(purpose)), bytes, "", bytes == most));
        table.add(Text.of(tree.complete() ? unlisted : "not searched"), tree.unlisted(), "", false);
        table.addAside(Text.of(CodeMemory.PURPOSE), tree.code());
        table.addAside(Text.EMPTY.quiet("PHP itself"), tree.engine());
        return new Sheet().add(table.drawing()).note(tree.complete() ? LEGEND : GroupText.CUT);
    }

    /** Compiled code and what PHP starts with are no news, however much they are. */
    static Optional<Finding> largestIn(RootTree tree) {
        Stream<Finding> rows = tree.rows().stream().limit(1).map(row -> new Finding(row.bytes(), kept(row, tree)));
        Stream<Finding> structures = tree.structures().entrySet().stream().map(entry -> taken(entry, tree));
        Stream<Finding> garbage = Stream.of(tree.garbage())
                .filter(totals -> !totals.isEmpty())
                .map(totals -> new Finding(
                        KindTotal.bytesIn(totals),
                        Text.of("Garbage that awaits the collector takes " + share(KindTotal.bytesIn(totals), tree)
                                + ": " + GroupText.summary(totals))));
        return Stream.of(rows, structures, garbage)
                .flatMap(found -> found)
                .max(Comparator.comparingLong(Finding::bytes));
    }

    private static Text kept(RetainedRow top, RootTree tree) {
        RetainedRow pile = top.accumulationPoint();
        BlockGroup group = pile.group();
        String bytes = estimate(tree.complete()) + share(pile.bytes(), tree);
        if (pile.hasOneHead()) {
            Text holders = group.isShared() ? GroupText.holders(group) : GroupText.path(group);
            return holders.plain((group.isShared() ? " share " : " keeps ") + bytes + contents(pile));
        }
        return Text.of(GroupText.counted(group.count(), group.kind()) + " retain " + bytes)
                .plain(group.isShared() ? ", shared by " : ", kept by ")
                .then(GroupText.eachHolder(group));
    }

    private static Finding taken(Map.Entry<String, Long> structure, RootTree tree) {
        return new Finding(
                structure.getValue(),
                Text.of(share(structure.getValue(), tree) + " are " + nameOf(structure.getKey())));
    }

    static String share(long bytes, RootTree tree) {
        return GroupText.number(bytes) + " of the " + GroupText.bytes(tree.used()) + " in use";
    }

    private static String estimate(boolean complete) {
        return complete ? "" : "an estimated ";
    }

    private static String nameOf(String purpose) {
        return purpose.equals(CallStack.PURPOSE) ? "the VM stack" : purpose;
    }

    /** The many blocks in which a row's bytes are: the first objects on the way down, or else the first group. */
    private static String contents(RetainedRow pile) {
        RetainedRow many = null;
        for (RetainedRow at = pile; at != null; at = largestPartOf(at)) {
            boolean isObject = at.group().kind().type() == Type.OBJECT;
            if (at.group().count() > 1 && (many == null || isObject)) {
                many = at;
                if (isObject) {
                    break;
                }
            }
        }
        return many == null
                ? ""
                : ", including "
                        + GroupText.counted(many.group().count(), many.group().kind());
    }

    private static @Nullable RetainedRow largestPartOf(RetainedRow row) {
        return row.children().isEmpty() || row.children().get(0).bytes() * 4 < row.bytes()
                ? null
                : row.children().get(0);
    }
}
