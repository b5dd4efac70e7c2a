package zvalbook.view.table;

import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Change;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Holders;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/** The words of the "This cell" column. */
final class Phrases {
    /** Too short to deserve a line of their own. */
    private static final Set<Change.Kind> OPENERS = Set.of(Change.Kind.NEW, Change.Kind.UNSET);

    private final Holders holders;

    Phrases(Holders holders) {
        this.holders = holders;
    }

    Text of(Report.Row row) {
        Text phrases = Text.EMPTY;
        Text separator = Text.EMPTY;
        for (Change change : row.changes()) {
            phrases = phrases.then(separator).then(phrase(change, row));
            separator = OPENERS.contains(change.kind())
                    ? Text.of(", ")
                    : Text.of(",").lineBreak();
        }
        return phrases;
    }

    private Text phrase(Change change, Report.Row row) {
        long amount = change.amount();
        return switch (change.kind()) {
            case NEW -> Text.of("new");
            case FIRST_SHOWN -> Text.of("not shown before");
            case NOT_COMPARED ->
                Text.EMPTY
                        .quiet("not fully compared")
                        .hint("The table did not get to all of it, so it may have changed");
            case UNSET -> Text.of("unset");
            case DECLARED_AGAIN ->
                Text.of("went with the old declaration")
                        .hint("If the new declaration has it too, it starts again when code first uses it");
            case BECAME_REFERENCE -> Text.of("became a reference");
            case LEFT_REFERENCE ->
                amount == 0
                        ? Text.of("left a reference")
                        : Text.of("left reference ").block((int) amount, false);
            case REPLACED -> earlierValue(row.before(), (int) amount);
            case SEPARATED ->
                Text.of("separated from ")
                        .then(holders.firstOf((int) amount).orElse(Text.EMPTY.block((int) amount, false)));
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
            case FREED_WITH ->
                change.other() == null
                        ? Text.of("freed with its container")
                        : Text.of("freed with ").code(Names.of(change.other()));
            case STILL_HELD ->
                holders.firstOf((int) amount)
                        .map(Text.of("still held by ")::then)
                        .orElse(Text.of("still held elsewhere"));
            case LEFT_AS_GARBAGE -> Text.of("left as garbage");
        };
    }

    /** A counted value is known by its block, since the new one may look the same. */
    private static Text earlierValue(ValueSnapshot before, int number) {
        SnapshotGraph graph = before.graph();
        Zval was = graph.deref(before.zval());
        Text text = Text.of("was ");
        if (number != 0) {
            return text.block(number, false);
        }
        if (was.hasNode() && graph.nodeOf(was).header().isCounted()) {
            return text.plain("a block not shown");
        }
        return text.plain(was.type() == Type.STRING ? "interned " : "").code(new Preview(graph).brief(was));
    }
}
