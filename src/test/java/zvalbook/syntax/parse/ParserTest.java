package zvalbook.syntax.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.LargeStack;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.print.Printer;

public class ParserTest {
    private static final String BOM = "\u00ef\u00bb\u00bf";

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            $a + $b * $c           # $a + ($b * $c)
            $a - $b - $c           # ($a - $b) - $c
            $a ** $b ** $c         # $a ** ($b ** $c)
            -$a ** $b              # -($a ** $b)
            $a . $b + $c           # $a . ($b + $c)
            $a . $b << $c          # $a . ($b << $c)
            $a & $b == $c          # $a & ($b == $c)
            $a ?? $b ?? $c         # $a ?? ($b ?? $c)
            !$a = $b               # !($a = $b)
            $a = $b and $c         # ($a = $b) and $c
            $a || $b = $c && $d    # $a || ($b = ($c && $d))
            print $a and $b        # (print $a) and $b
            """)
    void groupsOperatorsAsPhpDoes(String source, String grouped) {
        assertThat(Printer.print(expression(source))).isEqualTo(Printer.print(expression(grouped)));
    }

    @Test
    void readsIntegersInEveryBaseAndOverflowsToFloat() {
        assertThat(List.of("0x1F", "0b1_1111", "0o37", "037", "3_1"))
                .allSatisfy(source -> assertThat(expression(source)).isEqualTo(new Expr.IntLiteral(31, 1)));
        assertThat(expression("9223372036854775808")).isEqualTo(new Expr.FloatLiteral(0x1p63, 1));
    }

    @Test
    void escapesGiveBytes() {
        assertThat(text("\"\\x41\\101\\e\\u{e9}\\q\\$\"")).isEqualTo("AA\u001b\u00c3\u00a9\\q$");
        assertThat(text("'\\n\\'\\\\'")).isEqualTo("\\n'\\");
    }

    @Test
    void aHeredocLosesTheIndentationOfItsEnd() {
        assertThat(text("<<<X\n    a\\t\n\n      Xb\n    X")).isEqualTo("a\t\n\n  Xb");
        assertThat(text("<<<'X'\n  $a\\t\n  X")).isEqualTo("$a\\t");
        assertThat(text("<<<X\nX")).isEmpty();
        assertThat(Printer.print(expression("<<<X\n  a $b\n  {$c[1]}\n  X"))).isEqualTo("\"a $b\\n{$c[1]}\"");
    }

    @Test
    void aHeredocKeepsCrlfExceptBeforeItsEnd() {
        assertThat(text("<<<X\r\n  a\r\n  b\r\n  X")).isEqualTo("a\r\nb");
    }

    @Test
    void aFileStartsAsHtmlAndACloseTagSwallowsOneLineBreak() {
        assertThat(Parser.parseFile("#!/bin/php\r\na<?php ?>\r\n\r\nb").statements())
                .filteredOn(Stmt.InlineHtml.class::isInstance)
                .containsExactly(new Stmt.InlineHtml("a", 2), new Stmt.InlineHtml("\r\nb", 3));
    }

    @Test
    void theByteOrderMarkOfAFileIsOutput() {
        assertThat(Parser.parseFile(BOM + "<?php ").statements()).containsExactly(new Stmt.InlineHtml(BOM, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"f(); 7", "<?php f(); 7", "  <?php f(); 7 // seven", BOM + "<?php f(); 7"})
    void aCellMayOpenWithATagAndEndInAResult(String cell) {
        assertThat(Parser.parseCell(cell).statements())
                .hasSize(2)
                .endsWith(new Stmt.CellResult(new Expr.IntLiteral(7, 1), 1));
    }

    @Test
    void onlyACellHasAResult() {
        assertThatThrownBy(() -> Parser.parseCode("7")).isInstanceOf(SyntaxError.class);
    }

    @ParameterizedTest
    @CsvSource({"(, 1, )", "[, 1, ]", "!, 1, ''", "$a =, 1, ''", "{, ;, }", "$, a, ''", "f(, 1, )", "if (1), ;, ''"})
    void nestingIsDeepButBounded(String open, String core, String close) {
        LargeStack.run(() -> {
            assertThat(Parser.parseCode(nested(open, core, close, 4_000)).statements())
                    .isNotEmpty();
            assertThatThrownBy(() -> Parser.parseCode(nested(open, core, close, 100_000)))
                    .isInstanceOf(SyntaxError.class)
                    .hasMessage("Code is nested more than 10000 levels deep");
        });
    }

    @Test
    void takesNineThousandParenthesesAsPhpDoes() {
        LargeStack.run(
                () -> assertThat(expression(nested("(", "1", ")", 9_000))).isEqualTo(new Expr.IntLiteral(1, 1)));
    }

    @Test
    void aLongChainIsNotNesting() {
        assertThat(expression("$a" + " + $a".repeat(100_000)) instanceof Expr.Binary)
                .isTrue();
    }

    public static Expr expression(String source) {
        return ((Stmt.Expression) Parser.parseCode(source + ";").statements().get(0)).expr();
    }

    private static String text(String source) {
        return ((Expr.StringLiteral) expression(source)).value();
    }

    private static String nested(String open, String core, String close, int depth) {
        return open.repeat(depth) + core + close.repeat(depth) + ";";
    }
}
