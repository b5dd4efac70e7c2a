package zvalbook.view;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Type;
import zvalbook.inspect.Change;
import zvalbook.inspect.Graph;
import zvalbook.inspect.Report;
import zvalbook.inspect.Zval;

/** The words of the "This cell" column. */
final class Phrases {
    private Phrases() {}

    static Text of(Report report, Report.Row row) {
        List<Text> phrases = new ArrayList<>();
        for (Change change : row.changes()) {
            phrases.add(phrase(change, report, row));
        }
        return Text.join(phrases, Text.of(",").lineBreak());
    }

    private static Text phrase(Change change, Report report, Report.Row row) {
        long amount = change.amount();
        return switch (change.kind()) {
            case NEW -> Text.of("new");
            case FIRST_SHOWN -> Text.of("not shown before");
            case UNSET -> Text.of("unset");
            case BECAME_REFERENCE -> Text.of("became a reference");
            case LEFT_REFERENCE -> Text.of("left reference ").block((int) amount, false);
            case REPLACED -> earlierValue(report, row);
            case SEPARATED ->
                naming("separated from ", change, Text.of("separated from ").block((int) amount, false));
            case COPIED_INTERNED -> Text.of("copied from an interned string");
            case REFCOUNT -> Text.of("refcount was " + amount);
            case TARGET_REFCOUNT -> Text.of("target's refcount was " + amount);
            case LENGTH -> Text.of("length was " + amount);
            case ELEMENT_COUNT -> Text.of("count was " + amount);
            case OWN_BYTES -> Text.of("took " + amount + " bytes before");
            case BECAME_HASHED -> Text.of("was packed");
            case BECAME_PACKED -> Text.of("was hashed");
            case CONTENTS -> Text.of("changed in place");
            case CLOSED -> Text.of("closed");
            case CLASS_REPLACED -> Text.of("its class was declared again");
            case FREED -> Text.of(amount + " bytes freed");
            case FREED_AT_LEAST -> Text.of("at least " + amount + " bytes freed");
            case FREED_WITH -> naming("freed with ", change, Text.of("freed with its container"));
            case STILL_HELD -> naming("still held by ", change, Text.of("still held elsewhere"));
            case LEFT_AS_GARBAGE -> Text.of("left as garbage");
        };
    }

    private static Text naming(String words, Change change, Text otherwise) {
        return change.other() == null ? otherwise : Text.of(words).code(Names.of(change.other()));
    }

    /** A counted value is known by its block, since the new one may look the same. */
    private static Text earlierValue(Report report, Report.Row row) {
        Graph graph = report.before().graph();
        Zval was = graph.deref(row.before());
        int number = graph.numberOf(was);
        Text text = Text.of("was ");
        if (number != 0) {
            return text.block(number, false);
        }
        return text.plain(was.type() == Type.STRING ? "interned " : "").code(new Preview(graph).brief(was));
    }
}
