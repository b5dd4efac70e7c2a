package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        notebook.run("namespace Farm; class Barn { function sweep() {} } function feed(Barn $barn): Barn {}");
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
                class Shop {
                    public ?Basket $spare = null;
                    protected int $stock = 0;
                    function basket(): Basket {}
                    function open(): static {}
                }
                enum Size { case Small; }
                use Farm\\Barn as Shed;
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
        assertCompletes(marked, replaced, expected);
    }

    /** A pilcrow stands for a line break. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            new She^                                                      # Shed
            (new Shed)->^                                                 # sweep
            use Farm\\Barn; new Bar^                                     # Barn
            use Farm\\{Barn as Hut, function feed}; fee^                 # feed
            use function Farm\\feed as give; give()->^                   # sweep
            use Farm as F; F\\^                                          # F\\feed F\\Barn
            use Farm\\B^                                                 # Farm\\Barn
            namespace Farm; new Bar^                                      # Barn
            namespace Farm; new Bask^                                     # \\Basket
            namespace Farm { basket_t^ }                                  # basket_total
            namespace Farm; new She^                                      # ``
            function f(int $n, ?Basket $b = null) { $b->^                 # owner add
            function f(Shed|Basket $b) { if ($b) { $b->^ } }              # owner add sweep
            function f(Shed $basket) { $basket->^ }                       # sweep
            function f(Shed $basket) {} $basket->^                        # owner add
            function f() { $basket->^ }                                   # ``
            function f(Shed ...$all) { $all->^ }                          # ``
            function f(Shed $s) { return function () use ($s) { $s->^     # sweep
            array_map(fn (Shed $s) => $s->^, []);                         # sweep
            fn () => $basket->^                                           # owner add
            try {} catch (Error $e) { $e->getM^                           # getMessage
            if ($x instanceof Shed) $x->^                                 # sweep
            foreach ($baskets as $key => $each) $each->^                  # owner add
            (new Shop)->open()->basket()->^                               # owner add
            new Shop()->open(f(1), [2])¶  ->spare¶  ?->^                  # owner add
            $shop = new Shop; $b = $shop->basket(); $b->^                 # owner add
            $basket = new Shed(1); $basket->^                             # sweep
            $basket = new Basket; $basket->owner->^                       # name
            $b = clone $basket; echo "it's $b->^";                        # owner add
            $b = $basket; $b = $b->^                                      # owner add
            $a = $b; $b = $a; $a->^                                       # ``
            Size::Small->^                                                # name
            (new ArrayObject)->getIterator()->rew^                        # rewind
            %%cost Don't¶$basket->^                                       # owner add
            %why $basket->o^                                              # owner
            function fresh() {} fres^                                     # fresh
            const FRESH = 1, FRESHER = 2; define('FRESHEST', 3); FRES^    # FRESH FRESHER FRESHEST
            class Fresh { const FRESH = 1; function fresher() {} } fres^  # Fresh
            class A { function b(): self {} private $c; } $a = new A; $a->b()->^        # b
            class Basket { function other() {} } (new Basket)->^                        # other
            class A extends Shop { function f() { $this->open()->s^ } }                 # spare stock
            class A extends Basket { function f() { $this->^ } }                        # owner add f
            class A extends Basket { function f() { parent::a^ } }                      # add
            class A { function __construct(private Shed $s, $t) { $this->s->^ } }       # sweep
            class A { function f() { strlen($this->^ } public $p { get => 1; } }        # p f
            trait T { private $t; } class A { use T; function f() { $this->^            # t f
            class A { static Shed $s; const int N = 1; function f() { static::^         # $s f N class
            class A extends A { function f() { $this->^                                 # f
            enum E: int { case One = 1; } E::from(1)->^                                 # name value
            enum E { case One; } E::^                                                   # cases One class
            $o = new class(1) extends Shed { public $p; }; $o->^                        # p sweep
            """)
    void readsImportsTypesAndTheCellItself(String marked, String expected) {
        String code = marked.replace('¶', '\n');
        assertCompletes(code, code.replaceAll("(?s).*?([\\w\\\\]*)\\^.*", "$1"), expected);
    }

    private void assertCompletes(String marked, String replaced, String expected) {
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
            (new Shop)->basket()->add(^     | add(string $item): void
            (new Shed)->swe^ep              | sweep()
            namespace Farm; feed(^          | feed(Farm\\Barn $barn): Farm\\Barn
            function f(Shed $basket) { $basket^ | Farm\\Barn $basket
            Basket::LIM^IT                  | Basket::LIMIT = int(3)
            %mem^ory                        | %memory on
            """)
    void describes(String marked, String expected) {
        assertThat(describe(marked).orElseThrow().text()).contains(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            weigh(^                | weigh(Scale $scale): int¶¶Weighs in grams, <b>roughly</b>.¶¶@param Scale $scale à vide
            new Scale(^            | __construct(int $limit)¶¶Makes one.
            Sca^le::MOST           | Scale¶¶A scale.
            (new Scale(1))->tare(^ | tare(): static¶¶Sets it to zero.
            (new Scale(1))->un^it  | string $unit¶¶The unit.
            Scale::MO^ST           | ¶¶The most.
            """)
    void showsADocCommentBeforeAndAfterItsCellHasRun(String marked, String expected) {
        String declarations = """
                /**
                 * Weighs in grams, <b>roughly</b>.
                 *
                 * @param Scale $scale à vide
                 */
                function weigh(Scale $scale): int {}
                /** A scale. */
                #[Marked] final class Scale {
                    /** The most. */
                    const MOST = 5;
                    /** The unit. */
                    public string $unit = 'g';
                    /** Makes one. */
                    function __construct(int $limit) {}
                    /** Sets it to zero. */
                    public function tare(): static {}
                }
                """;
        assertThat(describe(declarations + marked).orElseThrow().text()).contains(expected.replace('¶', '\n'));
        notebook.run(declarations);
        assertThat(describe(marked).orElseThrow().text()).contains(expected.replace('¶', '\n'));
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
    void unfinishedCodeGetsAnAnswerAndChangesNothing() {
        String code = """
                %%cost
                namespace A { use B\\{C as D, function e}; #[F(1)] enum G: int implements H { case I = 1; } }
                class J extends Basket { use K { a as b; } const L = 1, M = 2; public ?D $n { get => $this->n; }
                    function __construct(private D &$o, ...$p) { return fn ($q) => static::$made[0]->r("{$q->s} é"); } }
                foreach ($baskets as $k => $v) { try { (new class { function t() {} })->t()::class; } catch (E $e) {} }
                $basket = $baskets['first']->owner; $basket->name;
                %why $basket""";
        String memory = "echo memory_get_usage();";
        notebook.run(memory);
        String before = notebook.run(memory).stdout;
        for (int cursor = 0; cursor <= code.length(); cursor++) {
            for (String text : List.of(code, code.substring(0, cursor))) {
                assertThat(notebook.session.complete(text, cursor).end()).isEqualTo(cursor);
                notebook.session.describe(text, cursor);
            }
            notebook.session.complete(code.substring(cursor) + "->", code.length() - cursor + 2);
        }
        assertThat(notebook.run(memory).stdout).isEqualTo(before);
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
