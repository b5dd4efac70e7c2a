package zvalbook.inspect.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.RouteText;

class PathGrammarTest {
    private static final List<String> PIECES = List.of(
            "a",
            "Key",
            "0",
            " ",
            " in ",
            "\"",
            "'",
            "\\",
            "$",
            "#1",
            "]",
            "}",
            ",",
            "*",
            "\0",
            "\n",
            "\u00ff",
            "\\x41",
            " (2)",
            PathKey.ELLIPSIS,
            Bytes.encode("é"),
            Bytes.encode("\u202e"),
            "App\\Event\\".repeat(8));

    private static final List<String> ROOTS = List.of(
            "K",
            "App\\Cache::$items (2)",
            "remember()::$cache",
            "class@anonymous::$p",
            "error handler",
            "autoloader {closure:In[1]:2}",
            "default of Job::$queue",
            "ini date.timezone",
            "/a b/c.php",
            "f()");

    private static final List<String> LABELS =
            List.of("$x", "$x (2)", "$this", "object 3", "walk of a sub-iterator", "key", "parameters of the URL");

    private final Random random = new Random(13);

    @Test
    void whatIsShownIsReadBackAsTheSamePath() {
        for (int i = 0; i < 3000; i++) {
            HeapPath path = path(2);
            String shown = Bytes.encode(RouteText.of(path));
            assertThat(PathParser.parse(shown)).as(shown).contains(path);
            assertThat(PathParser.split(shown + " $next, " + shown + " # both").paths())
                    .containsExactly(shown, "$next", shown);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a['k']?->p                        | $a["k"]->p
            $a['it\\'s\\n']                    | $a["it's\\\\n"]
            $a["App\\Created"]                 | $a["App\\\\Created"]
            $a["\\101\\u{e9}"]                 | $a["Aé"]
            ${'a'}->{"b"}                      | $a->b
            $a->\\App\\Base::$p                | $a->App\\Base::p
            (($a))[-1][007]                    | $a[-1]["007"]
            $a[99999999999999999999]           | $a["99999999999999999999"]
            $x   in   $f[0]                    | $x in $f[0]
            (object * in $s)->*[*]             | (object * in $s)->*[*]
            $a[0] … 9 steps … ["k"] … #7->p    | $a[0] … 9 steps … ["k"] … #7->p
            """)
    void otherSpellingsMeanTheSame(String typed, String shown) {
        assertThat(PathParser.parse(Bytes.encode(typed)).map(RouteText::of)).contains(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a $b,$c                        | $a;$b;$c
            #5 #6 # and a comment           | #5;#6
            $a['b c'] // $d                 | $a['b c']
            $x in f() $y                    | $x in f();$y
            f() $y K L                      | f() $y;K;L
            error handler remember()::$last | error handler;remember()::$last
            Order storage in $b             | Order;storage in $b
            """)
    void aListIsSplitBetweenItsPaths(String list, String paths) {
        assertThat(PathParser.split(list)).isEqualTo(new PathParser.Split(List.of(paths.split(";", -1)), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "$", "$a[", "$a['k]", "$a->", "($a", "$x in", "#", "#5x", "#99999999999", "$a … [0]"})
    void whatIsNoPathIsRefused(String text) {
        assertThat(PathParser.parse(Bytes.encode(text))).isEmpty();
    }

    @Test
    void aHugePathIsRefusedWithoutOverflowingTheStack() {
        for (String unit : List.of("(", "$x in ", "$a[", "a ", "A\\", "A::")) {
            assertThat(PathParser.parse(unit.repeat(100_000) + "$")).as(unit).isEmpty();
        }
        assertThat(PathParser.parse("$a" + "[0]".repeat(100_000))).isEmpty();
    }

    @Test
    void likePathsMergeIntoOneWithWildcards() {
        HeapPath one = PathParser.parse("(object 1 in $s)->log[0]['a']").orElseThrow();
        assertThat(one.mergedWith(PathParser.parse("(object 2 in $s)->log[0]['b']")
                                .orElseThrow())
                        .map(HeapPath::toString))
                .contains("(object * in $s)->log[0][*]");
        assertThat(one.mergedWith(
                        PathParser.parse("(object 1 in $t)->log[0]['a']").orElseThrow()))
                .isEmpty();
    }

    private HeapPath path(int depth) {
        HeapPath path =
                switch (random.nextInt(4)) {
                    case 0 -> HeapPath.of(new PathStep.Variable("", key()));
                    case 1 -> HeapPath.of(new PathStep.Variable(pick(List.of("global", "A::f() (2)")), key()));
                    case 2 -> HeapPath.of(new PathStep.Numbered(random.nextInt(100)));
                    default -> HeapPath.named(pick(ROOTS)).inner("literal");
                };
        for (int steps = random.nextInt(5); steps > 0; steps--) {
            path = switch (random.nextInt(depth > 0 ? 8 : 7)) {
                case 0 -> path.then(new PathStep.Index(random.nextLong()));
                case 1 -> path.then(new PathStep.Element(key()));
                case 2 -> path.then(new PathStep.Property(key()));
                case 3 -> path.then(new PathStep.Property(new PathKey("\0App\\Base\0" + bytes(), 1)));
                case 4 -> path.inner(random.nextBoolean() ? pick(LABELS) : "$" + bytes());
                case 5 -> path.then(new PathStep.KeyString(key()));
                case 6 -> path.then(new PathStep.Gap(random.nextInt(3))).then(new PathStep.Numbered(7));
                default -> path.then(new PathStep.WeakValue(path(depth - 1)));
            };
        }
        return path;
    }

    private PathKey key() {
        PathKey key = PathKey.of(bytes());
        return new PathKey(key.text(), key.mayBeShortened() ? 1 + random.nextInt(2) : 1);
    }

    private String bytes() {
        StringBuilder bytes = new StringBuilder();
        for (int pieces = random.nextInt(4); pieces > 0; pieces--) {
            bytes.append(pick(PIECES));
        }
        return bytes.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
