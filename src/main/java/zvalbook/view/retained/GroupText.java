package zvalbook.view.retained;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.retained.BlockGroup;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.retained.KindTotal;
import zvalbook.inspect.retained.SharedBlocks;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.RouteText;

/** The words for groups of blocks, and for what holds them. */
final class GroupText {
    static final String CUT = "The heap is too large to search whole. Only the blocks nearest to the roots are"
            + " included, so these figures are estimates.";

    private static final int MAX_KINDS = 8;

    private GroupText() {}

    /** For a sentence. Tables have plain digits, as everywhere. */
    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String bytes(long bytes) {
        return number(bytes) + " bytes";
    }

    /** As in "1,000 Order" and "3 arrays". */
    static String counted(long count, BlockKind kind) {
        return number(count) + " " + Bytes.readable(kind.name())
                + (count == 1 || kind.type() == Type.OBJECT ? "" : "s");
    }

    static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static Text blocks(BlockGroup group) {
        if (group.count() > 1) {
            return Text.of(counted(group.count(), group.kind()));
        }
        String kind = Bytes.readable(group.kind().name());
        return Text.EMPTY.block(group.number(), group.refcount() > 1).plain(" " + kind);
    }

    static Text path(BlockGroup group) {
        return group.route() == null ? Text.EMPTY.quiet("no path") : RouteText.of(group.route());
    }

    /** Those of its example, as in "$a, $b[0] and 3 more". */
    static Text holders(BlockGroup group) {
        List<Text> parts = new ArrayList<>();
        for (BlockGroup.Keeper holder : group.holders()) {
            Text path = RouteText.of(holder.route());
            parts.add(
                    holder.alike() == 0 || holder.route().path().hasWildcard()
                            ? path
                            : path.quiet(" (and " + number(holder.alike()) + " like it)"));
        }
        if (parts.isEmpty()) {
            return Text.of("nothing that a root leads to");
        }
        if (group.moreHolders() > 0) {
            parts.add(Text.of(number(group.moreHolders()) + " more"));
        }
        return listed(parts);
    }

    static Text listed(List<Text> parts) {
        int last = parts.size() - 1;
        return last == 0
                ? parts.get(0)
                : Text.join(parts.subList(0, last), Text.of(", "))
                        .plain(" and ")
                        .then(parts.get(last));
    }

    /** As in "2,000 blocks, mostly Order": the class that has the most bytes, if there is one. */
    static String summary(List<KindTotal> totals) {
        KindTotal first = firstClassIn(totals);
        return totals.size() == 1
                ? counted(first.blocks(), first.kind())
                : counted(KindTotal.blocksIn(totals), "block") + ", among them "
                        + counted(first.blocks(), first.kind());
    }

    /** A class says more than "array" does, unless its objects are few beside the arrays. */
    private static KindTotal firstClassIn(List<KindTotal> totals) {
        KindTotal largest = totals.get(0);
        return totals.stream()
                .filter(total -> total.kind().type() == Type.OBJECT && total.blocks() * 10L >= largest.blocks())
                .findFirst()
                .orElse(largest);
    }

    static void addKinds(Sheet sheet, List<KindTotal> totals) {
        int shown = totals.size() <= MAX_KINDS + 1 ? totals.size() : MAX_KINDS;
        List<Sheet.Row> rows = new ArrayList<>();
        for (KindTotal total : totals.subList(0, shown)) {
            rows.add(kindRow(Text.of(Bytes.readable(total.kind().name())), List.of(total)));
        }
        if (shown < totals.size()) {
            List<KindTotal> rest = totals.subList(shown, totals.size());
            rows.add(kindRow(Text.EMPTY.quiet(rest.size() + " other kinds"), rest));
        }
        sheet.grid(List.of("Kind", "Blocks", "Bytes"), Set.of(1, 2), rows);
    }

    private static Sheet.Row kindRow(Text name, List<KindTotal> totals) {
        return Sheet.Row.of(
                name, BlockText.figure(KindTotal.blocksIn(totals)), BlockText.figure(KindTotal.bytesIn(totals)));
    }

    static void addShared(Sheet sheet, String title, SharedBlocks shared) {
        if (shared.groups().isEmpty()) {
            return;
        }
        List<Sheet.Row> rows = shared.groups().stream()
                .map(group -> Sheet.Row.of(blocks(group), BlockText.figure(group.bytes()), eachHolder(group)))
                .toList();
        sheet.heading(Text.of(title)).grid(List.of("Blocks", "Retained", "Also held by"), Set.of(1), rows);
        if (shared.moreBlocks() > 0) {
            sheet.note(counted(shared.moreBlocks(), "more shared block") + " not shown.");
        }
    }

    /** The holders of a group's example, which stand for those of the others. */
    static Text eachHolder(BlockGroup group) {
        boolean namesAll = group.holders().stream()
                .anyMatch(holder -> holder.route().path().hasWildcard());
        return holders(group).quiet(group.count() > 1 && !namesAll ? " and the like" : "");
    }
}
