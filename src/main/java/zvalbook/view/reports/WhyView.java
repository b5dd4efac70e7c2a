package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.ValueHolders;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.inspect.whatif.Explanation;
import zvalbook.inspect.whatif.Freed;
import zvalbook.inspect.whatif.UnsetPrediction;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.Preview;
import zvalbook.view.words.RouteText;

/** What {@code %why} shows: the holders of a value, and what would become of it without one of them. */
public final class WhyView {
    private static final List<String> HEADINGS = List.of("Holder", "Held as", "Inside", "Counts");
    private static final Text ONE = Text.of("1");

    private final Sheet sheet = new Sheet();
    private final String path;
    private final HeapPath way;

    private WhyView(String path) {
        this.path = Bytes.readable(path);
        way = PathParser.parse(path).orElseThrow();
    }

    public static Display of(Explanation explanation) {
        return sheet(explanation).display();
    }

    public static Sheet sheet(Explanation explanation) {
        WhyView view = new WhyView(explanation.path());
        Text subject = Text.EMPTY.name(view.path);
        for (ValueHolders held : explanation.values()) {
            view.addHolders(subject, held);
            subject = Text.of("Its target");
        }
        view.addUnset(explanation.unset(), explanation.values().get(0).value());
        return view.sheet;
    }

    private void addHolders(Text subject, ValueHolders held) {
        ValueSketch value = held.value();
        Text is = subject.plain(" is ");
        Text preview = Text.EMPTY.code(new Preview(value.graph()).brief(value.zval()));
        if (!value.isCounted()) {
            sheet.heading(is.then(preview).plain(", which has no refcount")).line(Text.of(whyUncounted(value)));
            return;
        }
        Text label = BlockText.label(value);
        sheet.heading(
                is.then(value.zval().type() == Type.STRING ? label.plain(" ").then(preview) : label)
                        .plain(", with refcount " + value.refcount()));
        sheet.grid(HEADINGS, Set.of(3), rows(held));
        if (held.holders().stream().anyMatch(holder -> holder.route().startsInGarbage())) {
            sheet.note("Garbage keeps its counts until the collector runs; see %gc.");
        }
        if (held.pointerCount() > 0) {
            int unnamed = held.pointerCount() - held.pointers().size();
            sheet.line(Text.of("Pointed at weakly, without a count, by ")
                    .then(Text.join(held.pointers().stream().map(RouteText::of).toList(), Text.of(", ")))
                    .plain(unnamed > 0 ? " and " + unnamed + " more." : "."));
        }
        if (value.node().header().possibleRoot()) {
            sheet.note("It is in the collector's root buffer, which holds no count.");
        }
        if (held.route() != null && value.zval().type() != Type.REFERENCE) {
            sheet.line(Text.of("Shortest path from a root: ").then(RouteText.of(held.route())));
        }
    }

    private static List<Sheet.Row> rows(ValueHolders held) {
        List<Sheet.Row> rows = new ArrayList<>();
        for (ValueHolders.Holder holder : held.holders()) {
            Text role = Text.of(RouteText.nameOf(holder.role()))
                    .plain(holder.route().startsInGarbage() ? ", in garbage" : "")
                    .quiet(holder.asked() ? " (this name)" : "");
            rows.add(new Sheet.Row(
                    List.of(RouteText.of(holder.route()), role, inside(holder.owner()), ONE), holder.asked()));
        }
        for (ValueHolders.Group group : held.groups()) {
            Text more = Text.EMPTY.quiet(group.count() + " more" + (group.route() == null ? "" : " in "));
            rows.add(Sheet.Row.of(
                    group.route() == null ? more : more.then(RouteText.of(group.route())),
                    Text.of(RouteText.nameOf(group.role())),
                    inside(group.owner()),
                    Text.of(Integer.toString(group.count()))));
        }
        if (held.notFound() != 0) {
            Text count = Text.of(Integer.toString(held.notFound()));
            Text who = Text.EMPTY.quiet(held.cut() ? "not found" : "PHP itself");
            Text why = Text.EMPTY.quiet(held.cut() ? "too much to search" : "for a call or a release under way");
            rows.add(Sheet.Row.of(who, why, Text.EMPTY, count));
        }
        if (rows.size() > 1) {
            rows.add(Sheet.Row.of(
                    Text.EMPTY.strong("refcount"),
                    Text.EMPTY,
                    Text.EMPTY,
                    Text.EMPTY.strong(held.value().refcount())));
        }
        return rows;
    }

    private static Text inside(@Nullable ValueSketch owner) {
        return owner == null ? Text.EMPTY : BlockText.label(owner);
    }

    private static String whyUncounted(ValueSketch value) {
        if (value.node() instanceof BlockCopy.OfString string) {
            String home = string.length() > 1
                    ? "It is interned: one copy lives with the compiled code"
                    : "PHP starts with the empty string and all strings of one byte interned: each exists once";
            return home + ", any number of zvals point at it, and it is never freed. So nobody counts them.";
        }
        if (value.node() != null) {
            return "The empty array is immutable: PHP has just one, which every [] points at and which is never freed."
                    + " The first write makes an array of its own.";
        }
        return switch (value.zval().type()) {
            case LONG, DOUBLE ->
                "A number lives in the 16 bytes of its zval. Assignment copies it, so there is nothing to share.";
            default -> "Null, false and true are a zval's type alone, so there is nothing to share.";
        };
    }

    private void addUnset(UnsetPrediction prediction, ValueSketch value) {
        Freed freed = prediction.freed();
        Text unset = way.canBeUnset()
                ? Text.EMPTY.name("unset(" + path + ")")
                : Text.of("Letting go of ")
                        .name(path)
                        .plain(way.last() instanceof PathStep.Numbered ? " everywhere" : "");
        sheet.heading(
                freed.amount().equals(Amount.NONE)
                        ? unset.plain(" would free nothing")
                        : unset.plain(" would free ").then(BlockText.bytes(freed.amount())));
        if (freed.shares().stream().mapToInt(Freed.Share::blocks).sum() > 1 || !value.isCounted()) {
            BlockText.addShares(sheet, freed);
        }
        if (!prediction.separated().isEmpty()) {
            List<Text> arrays = prediction.separated().stream()
                    .map(array -> Text.EMPTY.code(Bytes.readable(array)))
                    .toList();
            sheet.line(Text.of("It writes to a shared array, so it would first allocate a copy of ")
                    .then(Text.join(arrays, Text.of(" and ")))
                    .plain(". The original keeps all that it holds."));
        }
        if (!freed.destructors().isEmpty()) {
            sheet.line(Text.of("That runs " + BlockText.destructors(freed) + ", which may keep or free more."));
        }
        if (prediction.otherRoute() != null) {
            sheet.line(Text.of("The value would still be reached from a root: ")
                    .then(RouteText.of(prediction.otherRoute())));
        }
        if (prediction.garbage().amount().bytes() > 0) {
            Amount garbage = new Amount(prediction.garbage().amount().bytes(), !prediction.complete());
            sheet.line(Text.of("It would leave ")
                    .then(BlockText.bytes(garbage))
                    .plain(" as garbage, which a cycle keeps until the collector runs:"));
            BlockText.addShares(sheet, prediction.garbage());
        } else if (!prediction.complete()) {
            sheet.note("The heap is too large to tell what would be left as garbage.");
        }
    }
}
