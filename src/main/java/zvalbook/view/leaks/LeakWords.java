package zvalbook.view.leaks;

import java.util.List;
import java.util.Locale;
import zvalbook.heap.Type;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.inspect.leaks.Keeper;
import zvalbook.inspect.leaks.Origin;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.trace.SourceLines;
import zvalbook.view.words.RouteText;

/** The phrases that the parts of a {@link DiffView} share: what, where it was made, and what keeps it. */
final class LeakWords {
    private static final int MAX_CODE = 60;
    private static final int MAX_UNITS = 10_000;

    private final SourceLines source;

    LeakWords(SourceLines source) {
        this.source = source;
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String size(long bytes) {
        if (bytes < MAX_UNITS) {
            return grouped(bytes) + " bytes";
        }
        long kilobytes = Math.round(bytes / 1024.0);
        return kilobytes < MAX_UNITS ? grouped(kilobytes) + " KB" : grouped(Math.round(kilobytes / 1024.0)) + " MB";
    }

    /** As in "1,000 Order" or "3 strings". A class's name takes no plural. */
    static Text blocks(int count, BlockKind kind) {
        Text number = Text.of(grouped(count) + " ");
        String name = Bytes.readable(kind.name());
        return kind.type() == Type.OBJECT ? number.strong(name) : number.strong(name + (count == 1 ? "" : "s"));
    }

    /** What a pile is named after. */
    static Text nameOf(HeapDiff.Pile pile) {
        if (pile.payload() != null) {
            return blocks(pile.payload().count(), pile.payload().kind());
        }
        Text name = blocks(pile.count(), pile.kind());
        if (pile.areKeys()) {
            return name.plain(pile.count() == 1 ? " as a key" : " as keys");
        }
        return pile.kind().type() == Type.ARRAY && pile.count() == 1
                ? name.plain(" of " + counted(pile.length(), "element"))
                : name;
    }

    static List<HeapDiff.Line> linesOf(HeapDiff.Pile pile) {
        return pile.payload() == null ? pile.lines() : pile.payload().lines();
    }

    static String counted(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** As in "grew by 5 elements". */
    static String changeOf(HeapDiff.Resized resized) {
        long length = resized.length();
        if (length == 0) {
            String same = resized.kind().type() == Type.ARRAY ? ", with as many elements as before" : "";
            return (resized.bytes() > 0 ? "grew" : "shrank") + same;
        }
        return (length > 0 ? "grew by " : "shrank by ")
                + counted(Math.abs(length), resized.kind().type() == Type.STRING ? "byte" : "element");
    }

    /** The file without its folders, and the line. */
    Text place(Location location) {
        Text place = Text.of(source.nameOf(placeOf(location)));
        return codeOf(location).isEmpty() ? place : place.hint(codeOf(location));
    }

    String codeOf(Location location) {
        return Bytes.shortened(source.codeAt(placeOf(location)).strip(), MAX_CODE);
    }

    private static Trace.Place placeOf(Location location) {
        return new Trace.Place(location.file(), location.line());
    }

    /** The line, and for one in a library the user's own that led there. */
    Text where(Origin origin) {
        if (origin.made() == null || origin.made().line() == 0) {
            return Text.EMPTY.quiet(origin.made() == null ? "before recording" : "a literal");
        }
        Text made = place(origin.made());
        return origin.own() == null || origin.isOwnCode()
                ? made
                : made.quiet(" from ").then(place(origin.own()));
    }

    /** As in "made at Worker.php:31". */
    Text at(String verb, Origin origin) {
        boolean hasLine = origin.made() != null && origin.made().line() > 0;
        String link = hasLine ? " at " : origin.made() == null ? " " : " as ";
        return Text.of(verb + link).then(where(origin));
    }

    static Text path(Keeper keeper) {
        if (keeper.isStranded()) {
            return Text.of("nothing that the collector can find");
        }
        return keeper.route() == null
                ? Text.EMPTY.quiet("no path found")
                : RouteText.of(keeper.route()).plain(keeper.isOneOfMany() ? " and the like" : "");
    }
}
