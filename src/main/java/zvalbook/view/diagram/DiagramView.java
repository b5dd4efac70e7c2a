package zvalbook.view.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import zvalbook.inspect.diagram.Diagram;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.whatif.Garbage;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %graph} shows: boxes and arrows, or in plain text a list of the boxes. */
public final class DiagramView {
    private record Area(Picture.Title title, List<Card> cards) {}

    private DiagramView() {}

    public static Display of(Diagram diagram) {
        Cards cards = new Cards(diagram);
        boolean onlyVariables = diagram.roots().stream().allMatch(DiagramView::isVariable);
        List<Card> stack = List.of(cards.stack());
        List<Card> heap = cards.blocks(false);
        List<Card> garbage = cards.blocks(true);
        Picture.Titles titles = new Picture.Titles(
                new Picture.Title(onlyVariables ? "Stack" : "Names", "zvals"),
                new Picture.Title("Heap", heap.isEmpty() ? "no blocks" : "blocks"),
                new Picture.Title("Garbage", describe(diagram.garbage())));
        List<Card> living = Stream.concat(stack.stream(), heap.stream()).toList();
        Picture picture = Picture.of(
                new Scene(List.of(living)),
                garbage.isEmpty() ? null : new Scene(List.of(garbage)),
                titles,
                Picture.SLIDE);
        List<String> lines = lines(List.of(
                new Area(titles.stack(), stack), new Area(titles.heap(), heap), new Area(titles.garbage(), garbage)));
        Sheet sheet = new Sheet().add(picture.svg().drawing(picture.size(), lines));
        if (diagram.omittedRoots() > 0) {
            sheet.note(
                    Text.counted(diagram.omittedRoots(), "more name") + " not drawn. Choose some, as in %graph $a $b.");
        }
        if (cards.leadsFurther()) {
            sheet.note("Some blocks are not drawn. To start further in, give a path, as in %graph $a['k']->p.");
        }
        int undrawn = diagram.garbage().blocks() - garbage.size();
        if (undrawn > 0) {
            sheet.note(
                    "Not drawn: " + atLeast(diagram.garbage()) + Text.counted(undrawn, "more block") + " of garbage.");
        }
        return sheet.display();
    }

    private static boolean isVariable(Diagram.Root root) {
        return root.isPath()
                ? root.symbol().name().matches("\\$" + ValuePath.NAME)
                : root.symbol().isVariable();
    }

    private static String describe(Garbage garbage) {
        return garbage.blocks() == 0
                ? "waits for the collector"
                : atLeast(garbage) + garbage.amount().bytes() + " bytes wait for the collector";
    }

    private static String atLeast(Garbage garbage) {
        return garbage.amount().lowerBound() ? "at least " : "";
    }

    private static List<String> lines(List<Area> areas) {
        Map<Integer, String> names = new HashMap<>();
        for (Area area : areas) {
            for (Card card : area.cards()) {
                names.put(card.id(), card.isCounted() ? card.label() : card.counted() + " " + card.content());
            }
        }
        List<String> lines = new ArrayList<>();
        for (Area area : areas) {
            List<Card> listed = area.cards().stream()
                    .filter(card -> card.isStack() || card.isCounted())
                    .toList();
            if (!listed.isEmpty()) {
                lines.add(area.title().words() + ": " + area.title().detail());
                listed.forEach(card -> lines.addAll(lines(card, names)));
            }
        }
        return lines;
    }

    private static List<String> lines(Card card, Map<Integer, String> names) {
        List<String> lines = new ArrayList<>();
        String indent = card.isStack() ? "  " : "      ";
        if (!card.isStack()) {
            String changes = card.changes().isEmpty() ? "" : " (" + String.join(", ", card.changes()) + ")";
            lines.add("  " + (card.label() + " " + card.title() + " " + card.content()).strip() + " · " + card.counted()
                    + " · " + card.facts() + changes);
        }
        List<List<String>> rows = card.rows().stream()
                .map(row -> List.of(
                        row.key(),
                        row.type(),
                        row.hasArrow() ? (row.weak() ? "⇢ " : "→ ") + names.get(row.target()) : row.value(),
                        row.changed() ? "(changed)" : ""))
                .toList();
        if (!rows.isEmpty()) {
            PlainTable.align(rows).forEach(row -> lines.add(indent + row));
        }
        card.asides().forEach(aside -> lines.add(indent + aside));
        return lines;
    }
}
