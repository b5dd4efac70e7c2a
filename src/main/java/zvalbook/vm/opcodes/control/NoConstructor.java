package zvalbook.vm.opcodes.control;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;

/** What {@code new} calls when it has arguments to evaluate and the class has no constructor: zend_pass_function. */
final class NoConstructor implements Bindings {
    private PhpFunction function;

    private NoConstructor() {}

    static PhpFunction of(Vm vm) {
        NoConstructor body = vm.state(NoConstructor.class, NoConstructor::new);
        if (body.function == null) {
            body.function =
                    PhpFunction.builtin(vm, vm.builtins().compileFunction("pass" + body.declaration(0)), null, body, 0);
        }
        return body.function;
    }

    @Override
    public String declaration(int member) {
        return "(#[TakesNames] mixed ...$arguments)";
    }

    @Override
    public Value invoke(int member, Call call) {
        PhpArray named = call.frame().extraNamed;
        if (named != null) {
            throw call.error("Unknown named parameter $"
                    + PhpString.beforeNul(named.keyAt(0).toString()));
        }
        return Tag.NULL;
    }
}
