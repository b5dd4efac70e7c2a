package zvalbook.jupyter.wire;

import java.util.BitSet;
import java.util.function.BiConsumer;

/** Text of both streams that has not been sent, in the order in which it was printed. */
final class HeldText {
    static final String STDERR = "stderr";

    private final StringBuilder text = new StringBuilder();
    private BitSet fromStderr = new BitSet();

    /** A limit on text, which either of its figures can reach. */
    record Amount(int lines, int characters) {}

    /** A count of text. */
    static final class Tally {
        long lines;
        long characters;

        void add(int point) {
            lines += point == '\n' ? 1 : 0;
            characters++;
        }

        boolean isBelow(Amount amount) {
            return lines < amount.lines && characters < amount.characters;
        }
    }

    int length() {
        return text.length();
    }

    void append(String stream, String more) {
        fromStderr.set(text.length(), text.length() + more.length(), stream.equals(STDERR));
        text.append(more);
    }

    /** Gives away all, as pairs of a stream and its text. */
    void drainTo(BiConsumer<String, String> receiver) {
        for (int from = 0, to; from < text.length(); from = to) {
            boolean error = fromStderr.get(from);
            to = error ? fromStderr.nextClearBit(from) : fromStderr.nextSetBit(from);
            to = to < 0 ? text.length() : to;
            receiver.accept(error ? STDERR : "stdout", text.substring(from, to));
        }
        text.setLength(0);
        fromStderr.clear();
    }

    /** Drops all but the end, and adds what it drops to a tally. */
    void keepLast(Amount amount, Tally dropped) {
        Tally kept = new Tally();
        int start = text.length();
        // The line break at the very end starts no line.
        for (; start > 0; start = text.offsetByCodePoints(start, -1)) {
            kept.add(start == text.length() ? ' ' : text.codePointBefore(start));
            if (!kept.isBelow(amount)) {
                break;
            }
        }
        text.substring(0, start).codePoints().forEach(dropped::add);
        fromStderr = fromStderr.get(start, text.length());
        text.delete(0, start);
    }
}
