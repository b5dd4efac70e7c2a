package zvalbook.view.retained;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.retained.HeapCensus;
import zvalbook.inspect.retained.KindTotal;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;

/** What {@code %census} shows: the live blocks by class and kind, the most bytes first. */
public final class CensusView {
    private static final List<String> HEADINGS = List.of("Kind", "Blocks", "Own bytes", "Retained");
    private static final Set<Integer> FIGURES = Set.of(1, 2, 3);
    private static final int OPEN_ROWS = 15;

    private CensusView() {}

    /** The path is empty for the whole heap. */
    public static Sheet sheet(String path, HeapCensus census) {
        List<KindTotal> kinds = census.kinds();
        if (kinds.isEmpty()) {
            return new Sheet().heading(Text.EMPTY.name(path).plain(" leads to no block on the heap"));
        }
        KindTotal leader = leaderOf(census);
        Sheet sheet = new Sheet().heading(heading(path, census, leader));
        int known = census.retained().size();
        int open = known <= OPEN_ROWS + 2 ? known : OPEN_ROWS;
        sheet.grid(HEADINGS, FIGURES, rows(census, 0, open, leader));
        if (open < kinds.size()) {
            List<KindTotal> rest = kinds.subList(open, kinds.size());
            Sheet folded = new Sheet().grid(HEADINGS, FIGURES, rows(census, open, known, leader));
            if (known < kinds.size()) {
                folded.note(amount(kinds.subList(known, kinds.size()), "smaller kind") + ", not shown.");
            }
            sheet.fold(Text.of(amount(rest, "more kind")), folded, false);
        }
        if (!path.isEmpty()) {
            sheet.line(Text.of("It retains " + GroupText.bytes(census.keptAlone()))
                    .plain(census.keptAlone() < KindTotal.bytesIn(kinds) ? "; others hold the rest too." : "."));
        }
        if (!census.garbage().isEmpty()) {
            Sheet garbage = new Sheet();
            GroupText.addKinds(garbage, census.garbage());
            sheet.fold(
                    Text.of("Not counted: " + GroupText.bytes(KindTotal.bytesIn(census.garbage()))
                            + " of garbage that awaits the collector, in " + GroupText.summary(census.garbage())),
                    garbage,
                    false);
        }
        String legend = "Retained is what releasing all blocks of a kind would free, so those figures overlap.";
        return sheet.note(census.complete() ? legend + (path.isEmpty() ? rest(census) : "") : GroupText.CUT);
    }

    /** Of the classes with many objects, the one that retains the most. A lone service that holds them all says less. */
    private static KindTotal leaderOf(HeapCensus census) {
        List<KindTotal> kinds = census.kinds();
        int most = kinds.stream()
                .filter(CensusView::isClass)
                .mapToInt(KindTotal::blocks)
                .max()
                .orElse(0);
        return kinds.stream()
                .limit(census.retained().size())
                .filter(total -> isClass(total) && total.blocks() * 10L >= most)
                .max(Comparator.comparing(total -> census.retained().get(kinds.indexOf(total))))
                .filter(total -> census.retained().get(kinds.indexOf(total)) * 10 >= KindTotal.bytesIn(kinds))
                .orElse(kinds.get(0));
    }

    private static boolean isClass(KindTotal total) {
        return total.kind().type() == Type.OBJECT;
    }

    private static Text heading(String path, HeapCensus census, KindTotal leader) {
        List<KindTotal> kinds = census.kinds();
        int blocks = KindTotal.blocksIn(kinds);
        String bytes = GroupText.bytes(KindTotal.bytesIn(kinds));
        Text all = path.isEmpty()
                ? Text.of(GroupText.counted(blocks, "live block") + " take " + bytes)
                : Text.EMPTY.name(path).plain(" leads to " + bytes + " in " + GroupText.counted(blocks, "block"));
        int place = kinds.indexOf(leader);
        if (kinds.size() == 1) {
            return all;
        }
        return all.plain("; " + GroupText.counted(leader.blocks(), leader.kind())
                + (leader.blocks() == 1 ? " retains " : " retain ")
                + GroupText.number(census.retained().get(place)));
    }

    private static List<Sheet.Row> rows(HeapCensus census, int from, int to, KindTotal leader) {
        List<Sheet.Row> rows = new ArrayList<>();
        for (int i = from; i < to; i++) {
            KindTotal total = census.kinds().get(i);
            List<Text> cells = List.of(
                    Text.of(Bytes.readable(total.kind().name())),
                    BlockText.figure(total.blocks()),
                    BlockText.figure(total.bytes()),
                    BlockText.figure(census.retained().get(i)));
            rows.add(new Sheet.Row(cells, total.equals(leader)));
        }
        return rows;
    }

    private static String amount(List<KindTotal> kinds, String noun) {
        return GroupText.counted(kinds.size(), noun) + ": " + GroupText.bytes(KindTotal.bytesIn(kinds)) + " in "
                + GroupText.counted(KindTotal.blocksIn(kinds), "block");
    }

    private static String rest(HeapCensus census) {
        long rest = census.used() - KindTotal.bytesIn(census.kinds()) - KindTotal.bytesIn(census.garbage());
        return " The other " + GroupText.bytes(rest) + " in use are PHP's stack and tables"
                + (census.code() > 0
                        ? ", and an estimated " + GroupText.number(census.code()) + " of compiled code."
                        : ".");
    }
}
