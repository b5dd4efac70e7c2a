package zvalbook.library.time.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import zvalbook.library.support.Ascii;

/**
 * The shape of a notation: a regular expression with groups, classes, {@code | ? * +} and <code>{n,m}</code>. Outside a
 * class, a small letter stands for either case and a capital for itself.
 */
sealed interface NotationPattern {
    record OneOf(BitSet bytes) implements NotationPattern {}

    record InOrder(List<NotationPattern> parts) implements NotationPattern {}

    record Either(List<NotationPattern> choices) implements NotationPattern {}

    record Repeated(NotationPattern part, int least, int most) implements NotationPattern {
        static final int UNBOUNDED = -1;
    }

    static NotationPattern of(String source) {
        return new PatternReader(source).choices();
    }

    /** Reads the patterns of {@link Notation}, which are known to be well formed. */
    final class PatternReader {
        private final String source;
        private int at;

        private PatternReader(String source) {
            this.source = source;
        }

        private NotationPattern choices() {
            List<NotationPattern> choices = new ArrayList<>();
            do {
                List<NotationPattern> parts = new ArrayList<>();
                while (at < source.length() && source.charAt(at) != '|' && source.charAt(at) != ')') {
                    parts.add(repeated(single()));
                }
                choices.add(new InOrder(parts));
            } while (skip('|'));
            return new Either(choices);
        }

        private NotationPattern repeated(NotationPattern part) {
            if (skip('{')) {
                int end = source.indexOf('}', at);
                String[] bounds = source.substring(at, end).split(",", -1);
                at = end + 1;
                return new Repeated(part, Integer.parseInt(bounds[0]), Integer.parseInt(bounds[bounds.length - 1]));
            }
            if (skip('?')) {
                return new Repeated(part, 0, 1);
            }
            if (skip('*')) {
                return new Repeated(part, 0, Repeated.UNBOUNDED);
            }
            return skip('+') ? new Repeated(part, 1, Repeated.UNBOUNDED) : part;
        }

        private NotationPattern single() {
            if (skip('(')) {
                NotationPattern group = choices();
                at++;
                return group;
            }
            BitSet bytes = new BitSet();
            if (skip('[')) {
                while (!skip(']')) {
                    char first = source.charAt(at++);
                    boolean isRange = source.charAt(at) == '-' && source.charAt(at + 1) != ']';
                    at += isRange ? 2 : 0;
                    bytes.set(first, source.charAt(at - 1) + 1);
                }
            } else {
                bytes.set(source.charAt(at));
                bytes.set(Ascii.toUpper(source.charAt(at++)));
            }
            return new OneOf(bytes);
        }

        private boolean skip(char expected) {
            boolean isThere = at < source.length() && source.charAt(at) == expected;
            at += isThere ? 1 : 0;
            return isThere;
        }
    }
}
