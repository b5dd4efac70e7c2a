package zvalbook.syntax.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Profile;
import zvalbook.profile.Severity;
import zvalbook.syntax.SyntaxError;

class SyntaxErrorTest {
    // Lines and messages are those of PHP 8.5's eval(). A pilcrow stands for a line break.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = ;                          | 1 | syntax error, unexpected token ";"
            $a = 1 $b = 2;                  | 1 | syntax error, unexpected variable "$b"
            echo 1 2;                       | 1 | syntax error, unexpected integer "2", expecting "," or ";"
            foo(1,, 2);                     | 1 | syntax error, unexpected token ",", expecting ")"
            if ($a) {¶  echo 1;¶            | 3 | Unclosed '{' on line 1
            $a = [1,¶2);                    | 2 | Unclosed '[' on line 1 does not match ')'
            ¶¶}                             | 3 | Unmatched '}'
            function f( {}                  | 1 | syntax error, unexpected token "{", expecting variable
            function 1() {}                 | 1 | syntax error, unexpected integer "1", expecting "("
            class A { foo }                 | 1 | syntax error, unexpected identifier "foo", expecting "function"
            class A { public public $a; }   | 1 | Multiple access type modifiers are not allowed
            class { }                       | 1 | syntax error, unexpected token "{", expecting identifier
            $a->;                           | 1 | syntax error, unexpected token ";", expecting identifier or variable or "{" or "$"
            A::;                            | 1 | syntax error, unexpected token ";"
            $a = 'open                      | 1 | syntax error, unexpected string content "open"
            $a = "open $b                   | 1 | syntax error, unexpected end of file
            $a = "$b[ 0]";                  | 1 | syntax error, unexpected string content "", expecting "-" or identifier or variable or number
            /* open¶comment                 | 1 | Unterminated comment starting line 1
            $a = 089;                       | 1 | Invalid numeric literal
            $a = "\\u{110000}";              | 1 | Invalid UTF-8 codepoint escape sequence: Codepoint too large
            $a = "\\u{}";                    | 1 | Invalid UTF-8 codepoint escape sequence
            $a = 1 < 2 < 3;                 | 1 | syntax error, unexpected token "<"
            $a = (real) 1;                  | 1 | The (real) cast has been removed, use (float) instead
            $a = 1 1.5;                     | 1 | syntax error, unexpected floating-point number "1.5"
            $a = 1 \\A\\b;                    | 1 | syntax error, unexpected fully qualified name "\\A\\b"
            foreach ($a as) {}              | 1 | syntax error, unexpected token ")"
            try {} catch () {}              | 1 | syntax error, unexpected token ")"
            switch ($a) { echo 1; }         | 1 | syntax error, unexpected token "echo", expecting "case" or "default" or "}"
            match ($a) { 1 => 2; };         | 1 | syntax error, unexpected token ";", expecting "}"
            if (1): echo 1; else { } endif; | 1 | syntax error, unexpected token "{", expecting ":"
            fn() => { };                    | 1 | syntax error, unexpected token "{"
            use ;                           | 1 | syntax error, unexpected token ";"
            $a = <<<X¶  a¶ b¶  X;           | 3 | Invalid body indentation level (expecting an indentation level of at least 2)
            $a = <<<X¶a¶b                   | 3 | syntax error, unexpected end of file, expecting variable or heredoc end or "${" or "{$"
            new;                            | 1 | syntax error, unexpected token ";", expecting "class"
            1 = 2;                          | 1 | syntax error, unexpected token "="
            goto 1;                         | 1 | syntax error, unexpected integer "1", expecting identifier
            """)
    void hasTheLineAndMessageOfPhp(String source, int line, String message) {
        for (String lineBreak : new String[] {"\n", "\r\n", "\r"}) {
            SyntaxError error = errorIn(source.replace("¶", lineBreak));
            assertThat(error).hasMessage(message);
            assertThat(error.line()).isEqualTo(line);
        }
    }

    @Test
    void shortensALongToken() {
        assertThat(errorIn("1 'a string literal that is longer than thirty bytes';"))
                .hasMessage("syntax error, unexpected single-quoted string \"a string literal that is longe...\"");
    }

    @Test
    void conflictingModifiersAreACompileError() {
        assertThat(errorIn("final abstract class A {}").kind()).isEqualTo(SyntaxError.Kind.COMPILE_ERROR);
        assertThat(errorIn("class {}").kind()).isEqualTo(SyntaxError.Kind.PARSE_ERROR);
    }

    @Test
    void pointsAtTheOffendingToken() {
        SyntaxError error = errorIn("$a = 1;\r\n  $b = ;");
        assertThat(error.offset()).isEqualTo(16);
        assertThat(error.column()).isEqualTo(8);
    }

    @Test
    void keepsTheWarningsThatCameBefore() {
        assertThat(errorIn("(integer) 1;\n)").warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.message().in(Profile.DEFAULT))
                    .contains(new PhpMessage.Wording<>(
                            Severity.DEPRECATED,
                            "Non-canonical cast (integer) is deprecated, use the (int) cast instead"));
            assertThat(warning.line()).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"f(", "if (1) {", "$a = [1,", "1 +", "'a", "\"a $b", "/* a", "<<<X\na", "if (1): f();"})
    void isIncompleteWhenMoreInputCouldMendIt(String cell) {
        assertThat(errorInCell(cell).isIncomplete()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"}", "f(]", "$a = ;", "if (1) { 1 2", "089"})
    void isNotIncompleteWhenNothingCould(String cell) {
        assertThat(errorInCell(cell).isIncomplete()).isFalse();
    }

    private static SyntaxError errorIn(String code) {
        return catchThrowableOfType(SyntaxError.class, () -> Parser.parseCode(code));
    }

    private static SyntaxError errorInCell(String cell) {
        return catchThrowableOfType(SyntaxError.class, () -> Parser.parseCell(cell));
    }
}
