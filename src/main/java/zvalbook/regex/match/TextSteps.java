package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.Encoding;
import zvalbook.regex.unicode.Graphemes;

/** The instructions that take text and leave no choice. */
public final class TextSteps {
    private TextSteps() {}

    /** Literal bytes. */
    public static final class Bytes extends Step {
        private final byte[] bytes;
        private final Step next;

        public Bytes(byte[] bytes, Step next) {
            this.bytes = bytes;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int at = machine.position;
            if (bytes.length > machine.end - at) {
                return null;
            }
            byte[] text = machine.text;
            int i = 0;
            do {
                if (text[at + i] != bytes[i]) {
                    return null;
                }
            } while (++i < bytes.length);
            machine.position = at + i;
            return next;
        }
    }

    /** One character of each of some sets, as in {@code [a-f]\d} or a caseless word. */
    public static final class Characters extends Step {
        private final CharacterTest[] tests;
        private final Step next;

        public Characters(CharacterTest[] tests, Step next) {
            this.tests = tests;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int at = machine.position;
            int i = 0;
            do {
                at = tests[i].step(machine.text, at, machine.end);
                if (at == CharacterTest.FAILED) {
                    return null;
                }
            } while (++i < tests.length);
            machine.position = at;
            return next;
        }
    }

    /** {@code \X}. */
    public static final class Grapheme extends Step {
        private final Encoding encoding;
        private final Step next;

        public Grapheme(Encoding encoding, Step next) {
            this.encoding = encoding;
            this.next = next;
        }

        @Override
        @Nullable
        Step run(Machine machine) {
            int from = machine.position;
            if (from >= machine.end) {
                return null;
            }
            machine.position = Graphemes.endOfCluster(encoding, machine.text, from, machine.end);
            machine.spend(machine.position - from);
            return next;
        }
    }
}
