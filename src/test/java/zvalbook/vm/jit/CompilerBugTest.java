package zvalbook.vm.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.MethodTooLargeException;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpInt;
import zvalbook.library.Library;
import zvalbook.library.SilentConsole;
import zvalbook.profile.Profile;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.interpreter.Interpreter;

/** A bug in the tier's compiler costs a user only speed, and fails any test that meets it. */
class CompilerBugTest {
    private static final String HOT_CALLS = """
            for ($i = $sum = 0; $i < 5000; $i++) $sum += twice($i);
            $sum += array_sum(array_map('twice', range(1, 5000)));""";

    @Test
    void theInterpreterRunsWhatCannotBeCompiled() {
        Vm vm = withUntranslatableFunction(false);

        assertThat(run(vm, HOT_CALLS)).isInstanceOf(Outcome.Completed.class);

        assertThat(((PhpInt) vm.globals().get(vm.heap().intern("sum"))).value()).isEqualTo(50_000_000);
        assertThat(RoutineCode.of(vm.functions().find("twice").routine()).entry).isSameAs(CompiledCode.NONE);
    }

    @Test
    void anAuditedVmReportsTheBug() {
        Vm vm = withUntranslatableFunction(true);

        assertThatThrownBy(() -> run(vm, HOT_CALLS))
                .isInstanceOf(VmFault.class)
                .hasRootCauseInstanceOf(NullPointerException.class);
    }

    @ParameterizedTest
    @MethodSource("failingCompilers")
    void everyKindOfFailureCountsAsABug(Supplier<Object> compiler) {
        assertThat(((Interpreter) newVm(false).engine()).tier().attempt(compiler))
                .isNull();
        assertThatThrownBy(() -> ((Interpreter) newVm(true).engine()).tier().attempt(compiler))
                .isInstanceOf(VmFault.class);
    }

    static Stream<Supplier<Object>> failingCompilers() {
        return Stream.of(
                () -> {
                    throw new VerifyError("Bad type on operand stack");
                },
                () -> {
                    throw new MethodTooLargeException("Code", "run", "()V", 70_000);
                },
                () -> {
                    throw new StackOverflowError();
                });
    }

    /** Breaks an instruction that the compiler looks at and the interpreter never reaches. */
    private static Vm withUntranslatableFunction(boolean audited) {
        Vm vm = newVm(audited);
        run(vm, "function twice($n) { if ($n < 0) { echo 'never'; } return 2 * $n; } twice(1);");
        for (Instruction op : vm.functions().find("twice").routine().current().instructions) {
            op.opcode = op.opcode == Opcode.ECHO ? null : op.opcode;
        }
        return vm;
    }

    private static Vm newVm(boolean audited) {
        return Library.newVm(new Vm.Options(Profile.DEFAULT, Vm.Mode.CELLS, audited, List.of()), new SilentConsole());
    }

    private static Outcome run(Vm vm, String cell) {
        return vm.runCell(cell, "cell", result -> {});
    }
}
