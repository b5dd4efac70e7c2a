package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** A reflector keeps the code that it stands for, whatever a later cell declares. */
class ReflectedCodeTest {
    private static final String FIRST = """
            #[Attribute] class Tag { function __construct(public $list) {} }
            /** Old. */ #[Tag(['old'])] class A {
                const C = ['old', PHP_EOL];
                public $p = ['old'];
                function m($x = ['old']) { return ['old']; }
            }
            #[Tag(['old'])] function f($x = ['old']) { return ['old']; }
            """;

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            new ReflectionClass('A')                                    | $r->newInstance()->m()
            new ReflectionMethod('A', 'm')                              | $r->invoke($r->getDeclaringClass()->newInstance())
            new ReflectionProperty('A', 'p')                            | $r->getDefaultValue()
            new ReflectionClassConstant('A', 'C')                       | $r->getValue()
            new ReflectionParameter(['A', 'm'], 0)                      | $r->getDefaultValue()
            new ReflectionFunction('f')                                 | $r->invoke()
            new ReflectionParameter('f', 'x')                           | $r->getDefaultValue()
            (new ReflectionClass('A'))->getAttributes()[0]              | $r->newInstance()->list
            (new ReflectionFunction('f'))->getAttributes()[0]           | $r->getArguments()[0]
            (new ReflectionFunction(#[Tag(['old'])] fn () => 1))->getAttributes()[0] | $r->getArguments()[0]
            """)
    void itStillReachesTheOldDeclaration(String reflector, String use) {
        notebook.run(FIRST, "$r = " + reflector + ";", FIRST.replace("old", "new"), "1;");

        assertThat(notebook.run("echo (" + use + ")[0];").stdout).isEqualTo("old");
    }

    @Test
    void theOldCodeGoesWithItsLastReflector() {
        notebook.run(FIRST, "$r = new ReflectionFunction('f'); $list = f();", FIRST.replace("old", "new"));
        assertThat(notebook.run("debug_zval_dump($list);").stdout).contains("refcount(3){");

        notebook.run("unset($r);");

        assertThat(notebook.run("debug_zval_dump($list);").stdout).contains("refcount(2){");
    }

    @Test
    void anUnchangedClassTakesItsNewCommentsAndPlace() {
        notebook.run(
                "/** One. */ class A { function m() {} }",
                "$r = new ReflectionClass('A'); $old = $r->getDocComment();");
        notebook.run("\n/** Two. */ class A {\n/** Method. */ function m() {}\n}");

        assertThat(notebook.run(
                                "echo $old, $r->getDocComment(), $r->getMethod('m')->getDocComment(), $r->getStartLine(),"
                                        + " $r->getEndLine(), +($r->getFileName() === $r->getMethod('m')->getFileName());")
                        .stdout)
                .isEqualTo("/** One. *//** Two. *//** Method. */241");
    }
}
