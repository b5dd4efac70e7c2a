package zvalbook.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.compiler.code.Opcode;
import zvalbook.library.SilentConsole;
import zvalbook.vm.errors.Observer;

class ObserversTest {
    private final Vm vm = SilentConsole.newVm();

    @Test
    void eachSeesEveryInstructionUntilItLeaves() {
        List<Opcode> first = new ArrayList<>();
        List<Opcode> second = new ArrayList<>();
        Observer leaving = (frame, instruction) -> first.add(instruction.opcode);
        vm.pending().observers().add(leaving);
        vm.pending().observers().add((frame, instruction) -> second.add(instruction.opcode));
        vm.runCell("$a = 1;", "first", result -> {});
        vm.pending().observers().remove(leaving);
        vm.runCell("unset($a);", "second", result -> {});
        assertThat(first).containsExactly(Opcode.ASSIGN, Opcode.RETURN);
        assertThat(second).containsExactly(Opcode.ASSIGN, Opcode.RETURN, Opcode.UNSET_CV, Opcode.RETURN);
    }
}
