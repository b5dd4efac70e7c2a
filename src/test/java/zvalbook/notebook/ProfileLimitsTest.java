package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.profile.Profile;

/** Where the profile of PHP 7.4 ends. What it does model is held against recordings in src/test/php. */
class ProfileLimitsTest {
    private final TestNotebook notebook = new TestNotebook(Profile.PHP_7_4);

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            echo match (1) { default => 2 };                     ~ match
            echo $a?->b;                                         ~ ?->
            echo "$a?->b";                                       ~ ?->
            strlen(string: 'a');                                 ~ named arguments
            $f = strlen(...);                                    ~ first-class callables
            class A { function __construct(public $a) {} }       ~ constructor promotion
            function f(int|string $a) {}                         ~ union
            function f(A&B $a) {}                                ~ union or intersection
            function f(): mixed {}                               ~ types mixed
            enum E {}                                            ~ enums
            class A { public readonly int $a; }                  ~ readonly
            class A { public $a { get => 1; } }                  ~ property hooks
            class A { const int B = 1; }                         ~ typed class constants
            $a = $b ?? throw new Exception;                      ~ throw
            try {} catch (Exception) {}                          ~ catch without
            echo $a::class;                                      ~ ::class
            function f($a = new stdClass) {}                     ~ new in
            function f($a,) {}                                   ~ comma
            function f() { static $a = strlen('a'); }            ~ new in a default, a constant or a static variable
            function f($n) { static $a = [$n]; }                 ~ new in a default, a constant or a static variable
            const A = (int) 1.5;                                 ~ new in a default, a constant or a static variable
            class A { public $f = static function () {}; }       ~ new in a default, a constant or a static variable
            $f = function () use ($a,) {};                       ~ comma
            class A { final const B = 1; }                       ~ final class constants
            trait T { const B = 1; }                             ~ constants in traits
            trait T { abstract private function f(); }           ~ abstract private
            echo A::{$name};                                     ~ class constants with a computed name
            new ArrayObject()->count();                          ~ [], ->, :: or call after new
            echo "a$b"[0];                                       ~ -> or :: after a constant
            echo A::B::C;                                        ~ -> or :: after a constant
            echo A->b;                                           ~ -> or :: after a constant
            new ('std' . 'Class');                               ~ expression in parentheses
            echo 0o17;                                           ~ 0o
            class A { function a() {} }                          ~ plain methods named after their class
            echo 'a' |> 'strlen';                                ~ |>
            (void) f();                                          ~ (void)
            class A { #[B] public $a; }                          ~ attributes
            echo 'sum: ' . $a + 1;                               ~ rule that +
            """)
    void laterSyntaxIsRefusedBeforeAnythingRuns(String code, String named) {
        Outputs cell = notebook.attempt("echo 'ran';\n" + code);

        assertThat(cell.stdout).isEmpty();
        assertThat(cell.traceback())
                .startsWith("ParseError: PHP 7.4 has no " + named)
                .contains("on line 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f() { if (1) throw new Exception; }",
                "echo 'sum: ' . (1 + 2), 1 + 2 . 'a', stdClass::class;",
                "#[AllowDynamicProperties]\nclass A { public ?int $a; static $b; }",
                "$f = fn (array $a): int => max(...$a,);",
                "class A { const NEW = array(1), B = A::NEW[0] . ('a'); } function f($a = A::B, $b = -1) { static $c = [A::class], $d; }",
                "const C = 'ab'; echo C[0], 'ab'[0], \"ab\"[0], (new ArrayObject())->count(), 017;",
                "namespace N; class A { function a() {} }"
            })
    void whatOnlyLooksLikeLaterSyntaxRuns(String code) {
        assertThat(notebook.attempt(code).failure).isNull();
    }

    @Test
    void anErrorThatStandsInForAWarningSaysSo() {
        assertThat(notebook.attempt("str_repeat('a', -1);").traceback())
                .contains("PHP 7.4 only warns here, which is not modelled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            $r = round(1.5);                     ~ round()
            $r = range('a', 'c');                ~ range() of strings
            $q = new SplQueue;                   ~ SplDoublyLinkedList
            $f = fopen('php://memory', 'w');     ~ php://memory
            function f() { static $a; } f();     ~ static variables
            """)
    void whatIsKnownToDifferIsMarked(String code, String feature) {
        String mark = "Approximate: real PHP 7.4 can differ in " + feature + ".";
        assertThat(notebook.run(code).text()).contains(mark);
        assertThat(new TestNotebook().run("%%versions\n" + code).text()).contains(mark);
        assertThat(new TestNotebook().run(code).text()).doesNotContain("Approximate");
    }

    @Test
    void whatIsOnlyNamedIsNotMarked() {
        String cell =
                "$r = range(1, 3); function_exists('round'); class_exists('SplQueue'); (function () use (&$r) {})();";
        assertThat(notebook.run(cell).text()).doesNotContain("Approximate");
    }

    @Test
    void everyApproximateFunctionAndClassExists() {
        for (String feature : Profile.PHP_7_4.approximate()) {
            if (feature.matches("\\w+(\\(\\))?")) {
                String name = "'" + feature.replace("()", "") + "'";
                assertThat(notebook.run("function_exists(" + name + ") || class_exists(" + name + ")").result)
                        .as(feature)
                        .isEqualTo("bool(true)");
            }
        }
    }

    @Test
    void theFooterAndTheNoticesAreThoseOfTheProfile() {
        Outputs cell = notebook.run("echo $none;");

        assertThat(cell.stderr).startsWith("Notice: Undefined variable: none");
        assertThat(cell.footer()).endsWith("PHP 7.4, opcache off");
    }
}
