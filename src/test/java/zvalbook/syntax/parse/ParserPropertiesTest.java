package zvalbook.syntax.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Program;

/** Whatever is typed into a cell, parsing gives a tree or a SyntaxError that points into the text. */
class ParserPropertiesTest {
    private static final String SAMPLE = """
            namespace A\\B; use C\\{D, function e as f};
            #[G(h: 1)] final class I extends J implements K { use L { m as protected n; }
                const int O = 0x1F; public private(set) ?int $p = 1_0 { get => 1; }
                static function &q(private (R&S)|null &$t = new U, ...$v): static { yield from [1 => &$w, ...$x]; } }
            enum Y: string { case Z = 'a\\''; }
            foreach ($a as $k => [, 'b' => $c]): switch (1.5e3) { case 1: break 2; default: } endforeach;
            try { $f = static fn($x) => match (true) { 1, 2 => (int) $$x?->{'y'}::Z, default => `a $b` }; }
            catch (E | F) { goto end; } finally { end: echo "\\u{41} $a[0] $b->c {$d['e']} ${f}", <<<H
              a {$b}
              H; } /** doc */ // c ?> html <?= 1 |> f(...) ?>
            """;

    @Example
    void theSampleParses() {
        assertThat(Parser.parseCode(SAMPLE).statements()).hasSizeGreaterThan(5);
    }

    @Example
    void everyPrefixOfTheSample() {
        for (int end = 0; end < SAMPLE.length(); end++) {
            parsesOrIsRefused(SAMPLE.substring(0, end));
        }
    }

    @Property(seed = "1", tries = 4000)
    void theSampleWithAPieceReplaced(@ForAll("damaged") String source) {
        parsesOrIsRefused(source);
    }

    @Property(seed = "2", tries = 4000)
    void anyRunOfFragments(@ForAll("fragments") String source) {
        parsesOrIsRefused(source);
    }

    @Provide
    Arbitrary<String> damaged() {
        int longestCut = 12;
        return Combinators.combine(
                        Arbitraries.integers()
                                .between(0, SAMPLE.length() - longestCut)
                                .withDistribution(RandomDistribution.uniform()),
                        Arbitraries.integers().between(0, longestCut),
                        fragment())
                .as((at, cut, piece) -> SAMPLE.substring(0, at) + piece + SAMPLE.substring(at + cut));
    }

    @Provide
    Arbitrary<String> fragments() {
        return fragment().list().ofMaxSize(8).map(pieces -> String.join("", pieces));
    }

    private static Arbitrary<String> fragment() {
        return Arbitraries.oneOf(
                Arbitraries.of(SAMPLE.split("\\b| ")),
                Arbitraries.of("<<<H\n", "\nH", "<<<'H'\r", "\"", "'", "\\", "{$", "${", "/*", "?>", "<?php ", "\\u{"),
                Arbitraries.chars().range('\0', '\u00ff').map(String::valueOf));
    }

    private static void parsesOrIsRefused(String source) {
        List<Function<String, Program>> parsers = List.of(Parser::parseCode, Parser::parseCell, Parser::parseFile);
        for (Function<String, Program> parser : parsers) {
            try {
                assertThat(parser.apply(source).endLine()).isPositive();
            } catch (SyntaxError error) {
                assertThat(error.getMessage()).isNotBlank();
                assertThat(error.offset()).isBetween(0, source.length());
                assertThat(error.line()).isBetween(1, (int) source.lines().count() + 1);
            }
        }
    }
}
