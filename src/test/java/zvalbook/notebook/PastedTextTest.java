package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells as they arrive from slides, word processors and Windows. */
class PastedTextTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a =\u00a01;          | U+00A0 NO-BREAK SPACE              | Type a plain space instead.
            $a\u00a0= 1;          | U+00A0 NO-BREAK SPACE              | Type a plain space instead.
            %why\u202f$a          | U+202F NARROW NO-BREAK SPACE       | Type a plain space instead.
            echo “it's on”;       | U+201C LEFT DOUBLE QUOTATION MARK  | Type " instead.
            $a[‘k’] = 1;          | U+2018 LEFT SINGLE QUOTATION MARK  | Type ' instead.
            $a = 2 – 1;           | U+2013 EN DASH                     | Type - instead.
            $a = 1；              | U+FF1B FULLWIDTH SEMICOLON         | Type ; instead.
            max(1，2);            | U+FF0C FULLWIDTH COMMA             | Type , instead.
            strlen（'a');         | U+FF08 FULLWIDTH LEFT PARENTHESIS  | Type ( instead.
            strlen('a'）;         | U+FF09 FULLWIDTH RIGHT PARENTHESIS | Type ) instead.
            $a＝1;                | U+FF1D FULLWIDTH EQUALS SIGN       | Type = instead.
            ＄a = 1;              | U+FF04 FULLWIDTH DOLLAR SIGN       | Type $ instead.
            echo 'a'。'b';        | U+3002 IDEOGRAPHIC FULL STOP       | Type . instead.
            $a = 1; echo "$a，";  | U+FF0C FULLWIDTH COMMA             | Put the variable before it in braces, as in {$a}.
            $a = 1;\u200b         | U+200B ZERO WIDTH SPACE            | It is invisible; delete it.
            $a = 1; echo "“$a”";  | U+201D RIGHT DOUBLE QUOTATION MARK | Put the variable before it in braces, as in {$a}.
            """)
    void aLookalikeInCodeIsNamedWhetherOrNotTheCellFails(String line, String character, String remedy) {
        assertThat(notebook.attempt("// “a comment”\n" + line).stderr)
                .startsWith("Hint: line 2 has " + character + ", which PHP reads as part of a name. " + remedy + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$a = '“1\u00a0€”'; /* ‘ */",
                "$a = 1; echo \"“{$a}”\";",
                "$café = $👩\u200d💻 = 1;",
                "$変数１ = '你好，（世界）'; // 注释；",
                "?>“text”<?php ;",
                "$s = '“';\n%expect $s == '“'"
            })
    void textAndLettersGetNoHint(String cell) {
        assertThat(notebook.run(cell).stderr).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<?php\r\n", "%memory on\r\n", "// note\r\n%memory on\r\n", "%%cost\r\n"})
    void aByteOrderMarkIsSkippedAndCrlfStaysInStrings(String start) {
        TestNotebook.Outputs outputs = notebook.run("\ufeff" + start + "$a = 'x\r\ny';\r\necho $a;\r\n%why $a\r\n");
        assertThat(outputs.stdout).isEqualTo("x\r\ny");
        assertThat(outputs.stderr).isEmpty();
    }

    @Test
    void anErrorQuotesItsLineWithoutTheCarriageReturn() {
        assertThat(notebook.attempt("$a = 1;\r\nnone();\r\n").traceback())
                .contains("on line 2")
                .endsWith("--> 2 | none();");
    }

    @Test
    void aCharacterMayBeSplitBetweenWritesWithOtherOutputBetween() {
        TestNotebook.Outputs outputs = notebook.run("""
                echo "\\xe2"; fwrite(STDERR, "\\xc3"); flush(); display_html('x');
                echo "\\x82\\xac"; fwrite(STDERR, "\\xa9");
                echo str_repeat('x', 8191) . '😀';
                """);
        assertThat(outputs.stdout).isEqualTo("€" + "x".repeat(8191) + "😀");
        assertThat(outputs.stderr).isEqualTo("é");
    }
}
