package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The calls that several wrapping iterators make to the objects inside them. */
final class InnerCalls {
    private InnerCalls() {}

    static PhpThrow notConstructed(Vm vm) {
        return vm.error("The object is in an invalid state as the parent constructor was not called");
    }

    /** The owned result of getIterator(), as the aggregate's class or one of its ancestors has it. */
    static PhpObject iteratorOf(Vm vm, PhpObject aggregate, PhpClass type) {
        PhpFunction method = type.method("getiterator");
        Methods.checkStaticCall(vm, method, true);
        Value result = Callback.ofMethod(vm, method, aggregate).call();
        if (!ObjectIterator.isTraversable(vm, result)) {
            vm.heap().release(result);
            throw vm.error(
                    "LogicException",
                    type.displayName() + "::getIterator() must return an object that implements Traversable");
        }
        return (PhpObject) result;
    }

    static boolean ask(Vm vm, PhpObject object, String method) {
        return Conversion.consumeAsBool(vm, vm.callMethod(object, method));
    }

    /** {@code new static(...)} for the object of a call, with borrowed arguments. */
    static PhpObject newSibling(Call call, Value... arguments) {
        try (ValueScope scope = call.scope()) {
            PhpObject sibling = scope.holdAsVariable(PhpClass.of(call.self()).instantiate());
            call.heap().release(call.vm().callMethod(sibling, "__construct", arguments));
            return scope.handOver(sibling);
        }
    }
}
