package zvalbook.vm.runtime.frames;

import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;

/** The function of the frame at the bottom of a context's stack, as zend_fiber_function is. It is never called. */
public final class StackBottom implements Bindings {
    private PhpFunction function;

    private StackBottom() {}

    public static PhpFunction of(Vm vm) {
        StackBottom body = vm.state(StackBottom.class, StackBottom::new);
        if (body.function == null) {
            body.function = PhpFunction.builtin(
                    vm, vm.builtins().compileFunction("fiber" + body.declaration(0)), null, body, 0);
        }
        return body.function;
    }

    @Override
    public String declaration(int member) {
        return "()";
    }

    @Override
    public Value invoke(int member, Call call) {
        throw new VmFault("the bottom of a stack was called");
    }
}
