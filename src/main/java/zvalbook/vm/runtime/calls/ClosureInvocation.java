package zvalbook.vm.runtime.calls;

import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Closure;

/**
 * The body of {@code Closure::__invoke()}. As in zend_get_closure_invoke_method, each closure has its own: a builtin
 * with the closure's parameters, which checks nothing and calls the closure in a second frame.
 */
public record ClosureInvocation() implements Bindings {
    public static PhpFunction methodOf(Vm vm, Closure closure) {
        PhpClass type = PhpClass.of(closure);
        return PhpFunction.builtin(vm, closure.function().code(), type, new ClosureInvocation(), 0)
                .importInto(type, vm.heap().intern("__invoke"), new Modifiers(Modifiers.PUBLIC));
    }

    public static boolean isBodyOf(PhpFunction function) {
        return function.bindings() instanceof ClosureInvocation;
    }

    @Override
    public String declaration(int member) {
        return "(mixed ...$arguments)";
    }

    @Override
    public Value invoke(int member, Call call) {
        Vm vm = call.vm();
        Frame own = call.frame();
        Closure closure = (Closure) own.self;
        vm.stack().checkNesting(vm);
        if (closure.function().isWatched()) {
            AttributeWarnings.onCall(vm, closure.function(), true);
        }
        Frame target = closure.callback().begin(own.argumentCount);
        try {
            for (int position = 0; position < own.argumentCount; position++) {
                if (own.argument(position) != null) {
                    Passing.passFromCallback(target, position, own.argument(position));
                }
            }
            if (own.extraNamed != null) {
                Passing.passArray(target, own.extraNamed);
            }
            target.flags |= own.flags & Frame.HAS_GAPS;
            Passing.fillGaps(target);
            vm.pending().check();
        } catch (PhpThrow thrown) {
            Leaving.discard(target);
            throw thrown;
        }
        return Invoker.run(target);
    }
}
