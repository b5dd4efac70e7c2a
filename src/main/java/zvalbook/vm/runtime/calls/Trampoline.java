package zvalbook.vm.runtime.calls;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.frames.Frame;

/** The body of a missing method, as from zend_get_call_trampoline_func: it packs its arguments for __call or __callStatic. */
record Trampoline(PhpFunction magic) implements Bindings {
    private record Template(PhpFunction function) {}

    static PhpFunction create(Vm vm, PhpFunction magic, String name) {
        Template template = vm.state(Template.class, () -> {
            Trampoline body = new Trampoline(magic);
            return new Template(PhpFunction.builtin(
                    vm, vm.builtins().compileFunction("trampoline" + body.declaration(0)), null, body, 0));
        });
        return PhpFunction.trampoline(template.function(), magic, PhpString.permanent(name));
    }

    @Override
    public String declaration(int member) {
        return "(#[TakesNames] mixed ...$arguments)";
    }

    @Override
    public Value invoke(int member, Call call) {
        Frame frame = call.frame();
        Heap heap = call.heap();
        PhpArray arguments = frame.argumentCount == 0 ? PhpArray.EMPTY : heap.newPackedArray(frame.argumentCount);
        for (int position = 0; position < frame.argumentCount; position++) {
            arguments.append(frame.argument(position));
            frame.extraArguments.set(position, null);
        }
        if (frame.extraNamed != null) {
            arguments = heap.separate(arguments);
            Arithmetic.union(heap, arguments, frame.extraNamed);
        }
        try {
            call.vm().stack().checkNesting(call.vm());
        } catch (PhpThrow tooDeep) {
            heap.releaseTemporary(arguments);
            throw tooDeep;
        }
        // The array is moved, not shared, so that the method sees the count that it does in PHP.
        Frame target = new Callback(call.vm(), magic, frame.self, frame.calledClass, null).begin(2);
        target.setArgument(0, frame.function.name());
        target.setArgument(1, arguments);
        return Invoker.run(target);
    }
}
