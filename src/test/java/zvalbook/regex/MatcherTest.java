package zvalbook.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.regex.compile.ProgramGenerator;
import zvalbook.regex.match.MatchLimits;
import zvalbook.regex.match.MatchOutcome;
import zvalbook.regex.match.MatchProgram;
import zvalbook.regex.match.Matcher;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternParser;

/** What the scripts recorded from PHP cannot show: the work that a search does, and that its shortcuts change nothing. */
class MatcherTest {
    private static final MatchLimits UNLIMITED = new MatchLimits(Long.MAX_VALUE, Long.MAX_VALUE);
    private static final List<String> ATOMS = List.of("a", "b", "é", " ", ".", "\\w", "\\W", "[^a]", "[ab]", "\\R");
    private static final List<String> ASSERTIONS = List.of("^", "$", "\\b", "\\B", "(?m:^)", "(?m:$)", "(?<!a)");
    private static final List<String> OPENERS = List.of("(", "(", "(?:", "(?>", "(?=", "(?!");
    private static final List<String> QUANTIFIERS =
            List.of("", "", "", "", "*", "+", "?", "*?", "+?", "??", "*+", "++", "{2}", "{1,3}", "{2,}");

    /** A poll stands for a fixed amount of work. Trying each start in full would take tens of thousands. */
    @ParameterizedTest
    @ValueSource(
            strings = {"(\\w+)=(\\w+)", "\\w+$", "a\\w+[=:]", "\\s*\\w+\\s*[=:]", "(\\w+|-)[=:]", ".*?[=:]", "\\B.*[=:]"
            })
    void aLongWordIsNotScannedAgainFromEachOfItsLetters(String pattern) {
        AtomicInteger polls = new AtomicInteger();
        byte[] subject = ("a".repeat(100_000) + "!\n=").getBytes(UTF_8);
        new Matcher(polls::incrementAndGet).search(compile(pattern), subject, subject.length, 0, UNLIMITED);
        assertThat(polls.get()).isBetween(1, 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"^(a+)+[bc]", "^(?:(?=.*+).)*+$", "^(a*?)(?:(?=\\1).)*+[bc]", "(?:a|a){60}[bc]"})
    void thePollCanEndAnyLongSearchAndTheMatcherWorksOn(String pattern) {
        AtomicInteger polls = new AtomicInteger();
        Matcher matcher = new Matcher(() -> {
            if (polls.incrementAndGet() == 10) {
                throw new CancellationException();
            }
        });
        byte[] subject = "a".repeat(5000).getBytes(UTF_8);
        assertThatThrownBy(() -> matcher.search(compile(pattern), subject, subject.length, 0, UNLIMITED))
                .isInstanceOf(CancellationException.class);
        assertThat(search(matcher, PatternParser.parse("(b)?(a)".getBytes(UTF_8), Set.of()), "ca"))
                .containsExactly(1, 2, -1, -1, 1, 2);
    }

    @Test
    void backtrackingOutOfALongPossessiveLoopRestoresItsGroups() {
        ParsedPattern pattern = PatternParser.parse("^(?|(x)(?:(a)|(b))*+!|x(a))".getBytes(UTF_8), Set.of());
        Matcher matcher = new Matcher(() -> {});
        assertThat(search(matcher, pattern, "x" + "ab".repeat(100_000))).containsExactly(0, 2, 1, 2, -1, -1, -1, -1);
        assertThat(search(matcher, pattern, "x" + "ab".repeat(100_000) + "!"))
                .containsExactly(0, 200_002, 0, 1, 199_999, 200_000, 200_000, 200_001);
    }

    @Test
    void theOptimizationsChangeNoMatch() {
        Random random = new Random(1);
        Matcher matcher = new Matcher(() -> {});
        Set<Flag> plainFlags = Set.of(Flag.UTF, Flag.NO_JIT, Flag.NO_AUTO_POSSESS, Flag.NO_START_OPTIMIZE);
        for (int i = 0; i < 3000; i++) {
            String text = randomPattern(random, 2);
            ParsedPattern fast = PatternParser.parse(text.getBytes(UTF_8), Set.of(Flag.UTF));
            // A verb that is never reached keeps the matcher from remembering failed runs.
            ParsedPattern plain = PatternParser.parse((text + "|(*F)(*PRUNE)").getBytes(UTF_8), plainFlags);
            StringBuilder subject = new StringBuilder();
            random.ints(8, 0, 7).forEach(index -> subject.append("aabé \n\r".charAt(index)));
            assertThat(search(matcher, fast, subject.toString()))
                    .as("%s on %s", text, subject)
                    .isEqualTo(search(matcher, plain, subject.toString()));
        }
    }

    private static String randomPattern(Random random, int depth) {
        StringBuilder pattern = new StringBuilder();
        for (int items = 1 + random.nextInt(4); items > 0; items--) {
            int kind = random.nextInt(depth == 0 ? 7 : 10);
            if (kind < 2) {
                pattern.append(kind == 0 ? "|" : pick(random, ASSERTIONS));
            } else {
                pattern.append(
                                kind < 7
                                        ? pick(random, ATOMS)
                                        : pick(random, OPENERS) + randomPattern(random, depth - 1) + ")")
                        .append(pick(random, QUANTIFIERS));
            }
        }
        return pattern.toString();
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static MatchProgram compile(String pattern) {
        return ProgramGenerator.compile(PatternParser.parse(pattern.getBytes(UTF_8), Set.of()));
    }

    /** The start and the end of each group, or nothing if there is no match. */
    private static List<Integer> search(Matcher matcher, ParsedPattern pattern, String subject) {
        byte[] bytes = subject.getBytes(UTF_8);
        MatchOutcome outcome = matcher.search(ProgramGenerator.compile(pattern), bytes, bytes.length, 0, UNLIMITED);
        assertThat(outcome).isIn(MatchOutcome.MATCH, MatchOutcome.NO_MATCH);
        List<Integer> offsets = new ArrayList<>();
        for (int group = 0;
                outcome == MatchOutcome.MATCH && group < pattern.groups().count();
                group++) {
            offsets.addAll(List.of(matcher.start(group), matcher.end(group)));
        }
        return offsets;
    }
}
