package zvalbook.notebook.magics.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

/** A snippet sees the names that the next cell would see. */
class PreludeTest {
    private final TestNotebook notebook = new TestNotebook();

    @TempDir
    private Path folder;

    /** Cells are divided by ¦, and lines by ¶. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            function f() { return 1; } ¦ function f() { return 2; }                             # f()
            if (false) {¶function f() { return 1; }¶} else {¶function f() { return 2; }¶}       # f()
            function outer() { function inner() { return 3; } } ¦ outer();                      # inner()
            class A { const N = 1; } class B extends A {} ¦ class A { const N = 2; }            # B::N
            class A {} ¦ ¶¶class A {}                                                           # new A
            interface I {} trait T { public $t = 1; } class A implements I { use T; }           # new A
            enum E: int { case A = 1; } const FIRST = E::A;                                     # [FIRST, E::from(1)]
            namespace App; use ArrayObject as Bag; function f() { return Bag::class; }          # App\\f()
            namespace A { class B {} } namespace { use A\\B as C; function f() { return new C; } } # f()
            use SplStack as S; ¦ function f() { return S::class; } ¦ use SplQueue as S;         # [f(), S::class]
            declare(strict_types=1); function f() { try { return strlen(1); } catch (TypeError) { return 'strict'; } } # f()
            $n = 3; ¦ $n *= 2; ¦ define('LIST', range(1, $n)); ¦ $n = 0;                        # constant('LIST')
            define('LUCK', random_int(0, PHP_INT_MAX)); define('DICE', [random_bytes(9) => lcg_value()]); # [LUCK, md5(serialize(DICE))]
            function setUp() { global $g; define('G', [$g]); } $g = 7; ¦ setUp();               # G
            const A = 1; function f() { return A; } ¦ const A = 2;                              # f()
            const BOX = new ArrayObject([1, 2]);                                                # count(BOX)
            class A {} class_alias('A', 'B');                                                   # get_class(new B)
            foreach (['f', 'g'] as $name) { eval("function $name() { return '$name'; }"); }     # f() . g()
            function f() { return 1; } throw new Exception; ¦ function f() { return 2; } class {  # f()
            ini_set('precision', '3'); gc_disable();                                            # [M_PI . '', gc_enabled()]
            """)
    void whatCellsDeclared(String cells, String expression) {
        for (String cell : cells.replace('¶', '\n').split("¦", -1)) {
            notebook.attempt(cell);
        }
        assertSeenAlike(expression);
    }

    @Test
    void aStatementThatSharesALineWithADeclarationIsNotRepeated() {
        notebook.run("class C { static $n = 0; } const LIST_OF = [1]; C::$n = 5;");
        assertThat(outputOf("C::$n")).isEqualTo("0");
    }

    @Test
    void aCallThatDeclaredInPassingIsRepeatedOnlyForANameThatIsUsed() {
        notebook.run(
                "class Engine { static $calls = 0; static function render() { self::$calls++; eval('class T' . 1 . ' {}'); } }",
                "Engine::render();");
        assertThat(outputOf("Engine::$calls")).isEqualTo("0");
        assertSeenAlike("new T1");
    }

    @Test
    void includedFilesAsTheyWereCompiled() throws IOException {
        Path edited = write("edited.php", "function edited() { return 'old'; }");
        Path deleted = write("deleted.php", "const D = 4; class Deleted { function d() { return D; } }");
        write("booted.php", "class Booted { static $state; } Booted::$state = 'ready';");
        notebook.run("chdir('" + folder + "'); foreach (glob('*.php') as $file) { require $file; }");
        write(edited.getFileName().toString(), "function edited() { return 'new'; }");
        Files.delete(deleted);
        assertSeenAlike("[edited(), new Deleted()->d(), Booted::$state, basename(getcwd())]");
    }

    @Test
    void aFileThatNeverEndedIsNotRunAgain() throws IOException {
        Path worker = write(
                "worker.php", "class Job {} const LIMIT = 3; while (true) { $all[] = str_repeat('x', 1 << 24); }");
        notebook.attempt("require '" + worker + "';");
        notebook.run("unset($all);");
        assertSeenAlike("[new Job, LIMIT]");
    }

    @Test
    void anAutoloaderLoadsWhatTheNotebookHasNotAndThatIsNotCounted() throws IOException {
        write("Base.php", "class Base { public $a; } function besideBase() { return 1; }");
        write("Used.php", "class Used extends Base {}");
        write("Unused.php", "class Unused extends Base {}");
        notebook.run(
                "$folder = '" + folder + "';",
                "spl_autoload_register(function ($class) use ($folder) { require \"$folder/$class.php\"; });",
                "new Used; $folder = null;");
        Outputs shown = notebook.run("%%compare\n// --- used\n$o = new Used;\n// --- unused\n$o = new Unused;");
        Map<String, Figures> figures = Figures.in(shown);
        assertThat(figures.get("used")).isEqualTo(figures.get("unused")).isEqualTo(new Figures(56, 56, 0, 0, 3));
        assertThat(shown.text()).contains("were loaded before the count began").doesNotContain("compiled");
        assertThat(notebook.run("var_export(class_exists('Unused', false));").stdout)
                .isEqualTo("false");
        assertSeenAlike("besideBase()");
    }

    @Test
    void anAutoloaderThatIsAnObjectKeepsWhatItWasToldLater() throws IOException {
        write("Thing.php", "class Thing {}");
        Path autoload = write("autoload.php", """
                class Loader {
                    public $folder;
                    function load($class) { require "$this->folder/$class.php"; }
                    function add($folder) { $this->folder = $folder; }
                }
                return (function () { spl_autoload_register([$loader = new Loader, 'load']); return $loader; })();""");
        notebook.run("$loader = require '" + autoload + "';", "$loader->add('" + folder + "');");
        assertSeenAlike("new Thing");
    }

    @Test
    void anAutoloaderOfTheSetUpAndAnIncludeOfTheSnippet() throws IOException {
        Path file = write("Late.php", "class Late {}");
        Outputs shown = notebook.run("%%compare\nspl_autoload_register(fn () => require '" + file + "');\n"
                + "// --- autoloads\n$o = new Late;\n// --- includes\nrequire '" + file + "';");
        assertThat(Figures.in(shown).get("autoloads").kept()).isEqualTo(40);
        assertThat(shown.text()).contains("What include or eval compiled is left out: by estimate");
    }

    @Test
    void whatCannotBeRepeatedIsNamedBesideTheError() {
        notebook.run(
                "function make() { global $source; eval($source ?? throw new LogicException('no source')); }",
                "$source = 'function made() {}';",
                "make();");
        assertThat(notebook.attempt("%%compare\n// --- a\nmade();").traceback())
                .contains("undefined function made()", "failed when it was run again", "no source");
    }

    private void assertSeenAlike(String expression) {
        String inSnippet = outputOf(expression);
        assertThat(inSnippet).isEqualTo(notebook.run("echo json_encode(" + expression + ");").stdout);
    }

    private String outputOf(String expression) {
        return notebook.run("%%compare\n// --- a\necho json_encode(" + expression + ");")
                .text()
                .lines()
                .dropWhile(line -> !line.equals("Output of a"))
                .skip(1)
                .findFirst()
                .orElseThrow()
                .strip();
    }

    private Path write(String name, String php) throws IOException {
        return Files.writeString(folder.resolve(name), "<?php " + php);
    }
}
