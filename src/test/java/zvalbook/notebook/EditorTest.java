package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.editor.Suggestions;
import zvalbook.view.kit.Display;

/** Tab and Shift-Tab. A caret in the code marks the cursor. */
class EditorTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void declare() {
        notebook.run("""
                class Basket {
                    const LIMIT = 3;
                    public static $made = 0;
                    public $owner;
                    private $secret;
                    function __construct(int $size = 1) {}
                    function add(string $item): void {}
                    static function make() {}
                    private function audit() {}
                }
                function basket_total(Basket $basket): int { return 0; }
                const BASKET_SIZE = 5;
                $basket = new Basket; $basket->owner = new stdClass; $basket->owner->name = 'x';
                $baskets = ['first' => $basket]; $été = strrev('ab');
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo $bas^;                  | $bas   | $basket $baskets
            echo "😀 $é^                 | $é     | $été
            $fresh = 1; $fr^             | $fr    | $fresh
            $_SE^                        | $_SE   | $_SERVER
            baske^                       | baske  | basket_total Basket
            BASKET_S^                    | BASKET_S | BASKET_SIZE
            \\str_repe^                  | str_repe | str_repeat
            new bask^                    | bask   | Basket
            forea^                       | forea  | foreach
            $basket->^                   | ``     | owner add
            $basket?->a^                 | a      | add
            $baskets['first']->owner->^  | ``     | name
            Basket::^                    | ``     | $made make LIMIT class
            Basket::$m^                  | $m     | $made
            class A { private int $size; function f() { $this->s^ | s | size
            $missing->^                  | ``     | ``
            %me^                         | %me    | %memory
            %memory ch^                  | ch     | changed
            %memory $basket $é^          | $é     | $été
            """)
    void completes(String marked, String replaced, String expected) {
        String code = marked.replace("^", "");
        Suggestions suggestions = notebook.session.complete(code, marked.indexOf('^'));
        assertThat(code.substring(suggestions.start(), suggestions.end())).isEqualTo(replaced);
        assertThat(String.join(
                        " ",
                        suggestions.matches().stream()
                                .map(Suggestions.Match::text)
                                .toList()))
                .isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            str_re^peat                     | str_repeat(string $string, int $times): string
            str_repeat(strrev(')é'), ^      | str_repeat(string $string, int $times): string
            basket_total(^)                 | basket_total(Basket $basket): int
            $basket->add(^                  | add(string $item): void
            new Basket(^                    | __construct(int $size = 1)
            BASKET_SIZE^                    | BASKET_SIZE = int(5)
            %mem^ory                        | %memory on
            """)
    void describes(String marked, String expected) {
        assertThat(describe(marked).orElseThrow().text()).contains(expected);
    }

    @Test
    void aVariableIsDescribedByItsRow() {
        assertThat(describe("strlen($ét^é)").orElseThrow().text()).isEqualTo("""
                Symbol      $été
                zval type   STRING
                Value       "ba"
                Refcount    1
                Heap bytes  32
                Block       #3
                This cell   new""");
    }

    @Test
    void whatIsUnknownHasNoDescription() {
        assertThat(describe("$nothing^")).isEmpty();
        assertThat(describe("nothing(^")).isEmpty();
        assertThat(describe("^")).isEmpty();
    }

    private Optional<Display> describe(String marked) {
        return notebook.session.describe(marked.replace("^", ""), marked.indexOf('^'));
    }
}
