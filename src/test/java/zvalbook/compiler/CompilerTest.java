package zvalbook.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.LargeStack;
import zvalbook.compiler.code.Disassembler;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.CompileError;
import zvalbook.heap.PhpInt;

class CompilerTest {
    private static final Symbol LIMIT = Symbol.of(Symbol.Kind.CONSTANT, "LIMIT");

    private final FakeEnvironment environment = new FakeEnvironment();

    private static List<String> instructions(FunctionCode code) {
        return code.body().instructions().stream()
                .map(instruction -> Disassembler.describe(instruction, code.body()))
                .toList();
    }

    @Test
    void listsCountsInstructionsAndTryStatements() {
        FunctionCode code = environment.compileEval("""
                try {
                    $a['k'] .= "tab\\t\\"" . $b;
                } catch (E $e) {}""");

        assertThat(Disassembler.list("main", code)).isEqualTo("""
                main:
                     ; (args=0, vars=3, tmps=2)
                L0002 0000 T3 = CONCAT string("tab\\t\\"") CV1($b)
                L0002 0001 ASSIGN_DIM_OP (CONCAT) CV0($a) string("k") T3
                L0002 0002 JMP 0004
                L0003 0003 CV2($e) = CATCH string("E")
                L0003 0004 RETURN null
                     ; try 0000, catch 0003
                """);
    }

    @Test
    void releasingTheCodeFreesItsLiterals() {
        long baseline = environment.heap.allocator().used();
        FunctionCode code = environment.compileEval("$a = ['one', ['two']]; $f = fn($b = ['three']) => ['four'];");
        assertThat(environment.heap.allocator().used()).isGreaterThan(baseline);

        code.release(environment.heap);
        assertThat(environment.heap.allocator().used()).isEqualTo(baseline);
    }

    @Test
    void aCellHandsOverItsLastExpression() {
        assertThat(instructions(environment.compileCell("1 + 2"))).containsExactly("CELL_RESULT int(3)", "RETURN null");
    }

    @Test
    void importsCarryOverToLaterCellsAndCanBeReplaced() {
        environment.compileCell("use A\\Thing;");
        assertThat(instructions(environment.compileCell("echo Thing::class;")))
                .startsWith("ECHO string(\"A\\\\Thing\")");
        assertThat(instructions(environment.compileCell("use B\\Thing; echo Thing::class;")))
                .startsWith("ECHO string(\"B\\\\Thing\")");
    }

    @Test
    void aCellDoesNotInlineTheConstantThatItDeclaresAgain() {
        environment.constants.put(LIMIT.key(), PhpInt.of(1));

        assertThat(instructions(environment.compileCell("echo LIMIT;"))).contains("ECHO int(1)");
        assertThat(instructions(environment.compileCell("const LIMIT = 2; echo LIMIT;")))
                .contains("T0 = FETCH_CONSTANT string(\"LIMIT\")");
    }

    @Test
    void aFunctionIsCompiledAgainWhenWhatItInlinedIsDeclaredAgain() {
        environment.constants.put(LIMIT.key(), PhpInt.of(1));
        environment.compileCell("function f() { return [LIMIT, 'text']; }");
        FunctionCode function = environment.functions.get("f");
        assertThat(instructions(function)).startsWith("RETURN array(...)");

        assertThat(function.forget(Set.of(Symbol.of(Symbol.Kind.CONSTANT, "OTHER"))))
                .isFalse();
        assertThat(function.forget(Set.of(LIMIT))).isTrue();
        assertThat(instructions(function)).startsWith("T0 = FETCH_CONSTANT string(\"LIMIT\")");
        assertThat(environment.audit()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '-('        | $a  | )   | 3000
            [           | $a  | ]   | 3000
            f(          | $a  | )   | 3000
            'if ($a) {' | f() | ;}  | 3000
            'fn() => '  | $a  | ''  | 1000
            ''          | $a  | ->b | 20000
            """)
    void compilesDeepNestingOnTheStackOfTheVm(String before, String core, String after, int depth) {
        LargeStack.run(() -> environment.compileEval(before.repeat(depth) + core + after.repeat(depth) + ";"));

        int instructions = environment.compiled.stream()
                .mapToInt(code -> code.body().instructions().size())
                .sum();
        assertThat(instructions).isGreaterThan(depth);
    }

    @Test
    void aLongChainOfOperatorsNeedsNoStack() {
        assertThat(instructions(environment.compileEval("echo $a" + " . $a".repeat(100_000) + ";")))
                .hasSize(100_002);
        assertThat(instructions(environment.compileEval("echo [1" + " + 1".repeat(100_000) + "][0];")))
                .contains("T0 = FETCH_DIM_R array(...) int(0)");
    }

    @Test
    void runningOutOfStackIsACompileErrorThatLeaksNothing() {
        assertThatThrownBy(() -> environment.compileEval("$b = ['text']; $a" + "->b".repeat(500_000) + ";"))
                .isInstanceOf(CompileError.class)
                .hasMessageStartingWith("Maximum call stack size");
        assertThat(environment.audit()).isEmpty();
    }
}
