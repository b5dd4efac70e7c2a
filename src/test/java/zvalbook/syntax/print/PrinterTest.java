package zvalbook.syntax.print;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.syntax.parse.ParserTest;

/** The expected texts are what PHP 8.5 says when {@code assert(0 && (source))} fails. */
class PrinterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            (1+$a)*$b-($c-$d)                      # 0 && (1 + $a) * $b - ($c - $d)
            -$a**2 . $b                            # 0 && -$a ** 2 . $b
            $a??$b??($c?:$d)                       # 0 && ($a ?? $b ?? ($c ?: $d))
            !$a instanceof B and $c                # 0 && (!$a instanceof B && $c)
            $a=$b+=[1,'k'=>&$c,...$d]              # 0 && ($a = $b += [1, 'k' => &$c, ...$d])
            $o?->m(a:1)::$p[0]                     # 0 && $o?->m(a: 1)::$p[0]
            "x{$a}y $b\\n"                          # 0 && "x{$a}y $b\\n"
            static fn(int|string &$a=1):?A=>$a     # 0 && (static fn(int|string &$a = 1): ?A => $a)
            new \\A\\B(1.0,1e100)                    # 0 && new \\A\\B(1.0, 1.0E+100)
            isset($a,$b)                           # 0 && (isset($a) && isset($b))
            (fn()=>1)()                            # 0 && (fn() => 1)()
            """)
    void printsAsAFailedAssertionDoes(String source, String printed) {
        assertThat(print(source)).isEqualTo(printed);
    }

    @Test
    void indentsTheStatementsOfAClosure() {
        assertThat(print("function($a) use(&$b) { foreach($a as $k=>$v) if($v) return $k; else continue; }"))
                .isEqualTo("""
                        0 && function ($a) use(&$b) {
                            foreach ($a as $k => $v) {
                                if ($v) {
                                    return $k;
                                } else {
                                    continue;
                                }
                            }
                        }""");
    }

    private static String print(String source) {
        return Printer.print(ParserTest.expression("0 && (" + source + ")"));
    }
}
