package zvalbook.view.leaks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.inspect.leaks.HeapDiff.Pile;
import zvalbook.inspect.leaks.Origin;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.RouteText;

/** The piles of a {@link DiffView}. A row has too much for one line, so plain text gives each a paragraph. */
final class PileTable {
    private static final int MAX_SHARES = 3;
    private static final int MAX_LINES = 3;

    /** What stands in one cell: a phrase, and smaller ones below it. */
    private record Phrases(Text main, List<Text> details) {
        Text inCell() {
            return details.stream()
                    .reduce(main, (text, detail) -> text.detail("; ").then(detail));
        }

        Stream<String> asLines(String lead) {
            return Stream.concat(
                    Stream.of(lead + main.words()), details.stream().map(detail -> "    " + detail.words()));
        }
    }

    private final LeakWords words;

    PileTable(LeakWords words) {
        this.words = words;
    }

    Sheet.Drawing of(HeapDiff diff) {
        List<Sheet.Row> rows = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Pile pile : diff.piles().rows()) {
            Phrases what = what(pile);
            Phrases where = where(pile);
            Phrases keeper = keeper(pile);
            boolean isLikeliest = diff.likeliest() instanceof Pile likeliest
                    && likeliest.sample().number() == pile.sample().number();
            rows.add(new Sheet.Row(
                    List.of(what.inCell(), BlockText.figure(pile.bytes()), where.inCell(), keeper.inCell()),
                    isLikeliest));
            Phrases sized = new Phrases(what.main().plain(": " + pile.bytes() + " bytes"), what.details());
            Phrases made =
                    new Phrases(words.at("made", LeakWords.linesOf(pile).get(0).origin()), where.details());
            Stream.of(sized.asLines(""), made.asLines("  "), keeper.asLines("  kept by "))
                    .forEach(part -> part.forEach(lines::add));
        }
        return new Sheet()
                .grid(List.of("What", "Bytes", "Made at", "Kept by"), Set.of(1), rows)
                .withPlainText(lines);
    }

    private static Phrases what(Pile pile) {
        List<Text> details = new ArrayList<>();
        Text sample = BlockText.chip(pile.sample()).plain(" ").then(BlockText.preview(pile.sample()));
        if (pile.payload() != null) {
            details.add(Text.EMPTY.quiet("in ").then(LeakWords.blocks(pile.count(), pile.kind())));
        }
        details.add(pile.count() == 1 ? sample : Text.EMPTY.quiet("such as ").then(sample));
        List<HeapDiff.Share> shares = pile.contents().stream()
                .filter(share -> pile.payload() == null
                        || !share.kind().equals(pile.payload().kind()))
                .toList();
        if (!shares.isEmpty()) {
            List<Text> named = shares.stream()
                    .limit(MAX_SHARES)
                    .map(share -> Text.of(
                            LeakWords.blocks(share.count(), share.kind()).words()))
                    .toList();
            int more = shares.size() - named.size();
            details.add(Text.EMPTY
                    .quiet("with ")
                    .then(Text.join(named, Text.of(", ")))
                    .quiet(more == 0 ? "" : " and " + Text.counted(more, "more kind")));
        }
        if (pile.replacedBytes() > 0) {
            details.add(Text.of(
                    pile.replacedBytes() == pile.bytes()
                            ? "no gain: as much went from there"
                            : "a gain of " + (pile.bytes() - pile.replacedBytes()) + ": the rest replaced what went"));
        }
        return new Phrases(LeakWords.nameOf(pile), details);
    }

    private Phrases where(Pile pile) {
        List<HeapDiff.Line> lines = LeakWords.linesOf(pile);
        Origin first = lines.get(0).origin();
        List<Text> details = new ArrayList<>();
        Location shown = first.own() == null ? first.made() : first.own();
        if (shown != null && !words.codeOf(shown).isEmpty()) {
            details.add(Text.EMPTY.code(words.codeOf(shown)));
        }
        for (HeapDiff.Line line : lines.subList(1, Math.min(lines.size(), MAX_LINES))) {
            details.add(words.at(LeakWords.grouped(line.count()) + " of them", line.origin()));
        }
        if (lines.size() > MAX_LINES) {
            details.add(Text.EMPTY.quiet("and at " + Text.counted(lines.size() - MAX_LINES, "more line")));
        }
        Origin wrapped = pile.lines().get(0).origin();
        if (!wrapped.equals(first)) {
            details.add(words.at("wrapped", wrapped));
        }
        if (pile.storedAt() != null
                && !pile.storedAt().equals(wrapped)
                && !pile.storedAt().equals(first)) {
            details.add(words.at("stored", pile.storedAt()));
        }
        return new Phrases(words.where(first), details);
    }

    private static Phrases keeper(Pile pile) {
        List<Text> others = pile.otherHolders().stream()
                .map(other -> Text.EMPTY.strong("shared with ").then(RouteText.of(other)))
                .toList();
        return new Phrases(LeakWords.path(pile.keeper()), others);
    }
}
