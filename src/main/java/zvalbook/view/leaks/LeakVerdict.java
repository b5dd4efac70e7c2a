package zvalbook.view.leaks;

import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;

/** The first line of a {@link DiffView}. */
final class LeakVerdict {
    private static final Text LEAK = Text.of("Likeliest leak: ");

    /** One value of less than this is rather what a loop has left in its variable. */
    private static final int SLIGHT_BYTES = 1024;

    private LeakVerdict() {}

    static Text of(HeapDiff diff, LeakWords words) {
        if (diff.likeliest() instanceof HeapDiff.Pile pile) {
            String gain = pile.replacedBytes() == 0
                    ? LeakWords.size(pile.bytes())
                    : LeakWords.size(pile.bytes() - pile.replacedBytes()) + " more than went";
            boolean isSlight = pile.count() == 1 && pile.bytes() < SLIGHT_BYTES;
            return (isSlight ? Text.of("Nothing has piled up. The largest gain: ") : LEAK)
                    .then(LeakWords.nameOf(pile))
                    .plain(", " + gain + ", ")
                    .then(words.at("made", LeakWords.linesOf(pile).get(0).origin()))
                    .plain(", kept by ")
                    .then(LeakWords.path(pile.keeper()));
        }
        if (diff.likeliest() instanceof HeapDiff.Resized resized) {
            return LEAK.then(ofResized(resized, words));
        }
        if (diff.likeliest() instanceof HeapDiff.EngineUse use) {
            return LEAK.plain(Bytes.readable(use.purpose()) + ", " + LeakWords.size(use.bytes()) + ", ")
                    .then(words.at("made", use.origin()))
                    .plain(", kept by PHP itself");
        }
        return Text.of(withoutSuspect(diff));
    }

    private static Text ofResized(HeapDiff.Resized resized, LeakWords words) {
        Text what = resized.count() == 1
                ? LeakWords.path(resized.keeper())
                : LeakWords.blocks(resized.count(), resized.kind())
                        .plain(" in ")
                        .then(LeakWords.path(resized.keeper()));
        Text change = what.plain(" " + LeakWords.changeOf(resized));
        return resized.origin().made() == null
                ? change.plain(", in room that it had")
                : change.then(words.at(", " + LeakWords.size(resized.bytes()) + ",", resized.origin()));
    }

    private static String withoutSuspect(HeapDiff diff) {
        long garbage = diff.garbage().bytes() - diff.garbageAtMark();
        if (garbage > 0) {
            return "No leak found: " + LeakWords.size(garbage) + " of new garbage only await the collector";
        }
        HeapDiff.EngineUse largest =
                diff.engine().rows().isEmpty() ? null : diff.engine().rows().get(0);
        if (largest != null && largest.bytes() > 0 && diff.change() > 0) {
            return "No values have piled up, but PHP's own memory has grown: " + Bytes.readable(largest.purpose())
                    + ", by " + LeakWords.size(largest.bytes());
        }
        boolean hasReplaced = diff.piles().rows().stream().anyMatch(pile -> pile.replacedBytes() > 0);
        return "No leak found: " + (hasReplaced ? "what is new has replaced about as much" : "nothing has piled up");
    }
}
