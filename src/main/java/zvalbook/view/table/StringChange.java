package zvalbook.view.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import zvalbook.inspect.changes.TextDifference;
import zvalbook.inspect.changes.TextDifference.Exact;
import zvalbook.inspect.changes.TextDifference.Side;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.kit.TextWidth;

/** Shows where a string has changed. */
final class StringChange {
    private static final int LEAD_COLUMNS = 12;
    private static final int EXCERPT_COLUMNS = 32;

    private StringChange() {}

    /** A string that is shown whole, with its new part marked. */
    static Text marked(Exact difference) {
        Side now = difference.now();
        return Text.EMPTY
                .code('"' + escaped(difference.lead()))
                .changedCode(escaped(now.changed()))
                .code(escaped(now.trail()) + '"');
    }

    /** The place, and what stood and stands there. */
    static List<Text> lines(TextDifference difference) {
        if (difference instanceof TextDifference.Within range) {
            return List.of(Text.EMPTY.quiet("first differs within offsets " + range.from() + " to " + range.to()));
        }
        Exact exact = (Exact) difference;
        List<String> before = new ArrayList<>(Bytes.characters(exact.lead(), false));
        Collections.reverse(before);
        List<String> near = new ArrayList<>(fitting(before, LEAD_COLUMNS));
        Collections.reverse(near);
        String lead = (near.size() < before.size() ? "…" : "") + String.join("", near);
        return List.of(
                Text.EMPTY.quiet("differs at offset ").plain(Integer.toString(exact.offset())),
                excerpt("was \"" + lead, exact.was()),
                excerpt("now \"" + lead, exact.now()));
    }

    private static Text excerpt(String opening, Side side) {
        int room = EXCERPT_COLUMNS - LEAD_COLUMNS;
        List<String> changed =
                Bytes.characters(side.changed(), side.goesOn() && side.trail().isEmpty());
        List<String> trail = Bytes.characters(side.trail(), side.goesOn());
        List<String> shown =
                fitting(Stream.concat(changed.stream(), trail.stream()).toList(), room);
        int marked = Math.min(changed.size(), shown.size());
        boolean cut = side.goesOn() || shown.size() < changed.size() + trail.size();
        return Text.EMPTY
                .code(opening)
                .changedCode(String.join("", shown.subList(0, marked)))
                .code(String.join("", shown.subList(marked, shown.size())) + (cut ? "…\"" : "\""));
    }

    private static List<String> fitting(List<String> characters, int columns) {
        int count = 0;
        for (int used = 0; count < characters.size(); count++) {
            used += TextWidth.columns(characters.get(count));
            if (used > columns) {
                break;
            }
        }
        return characters.subList(0, count);
    }

    private static String escaped(String latin1) {
        return String.join("", Bytes.characters(latin1, false));
    }
}
