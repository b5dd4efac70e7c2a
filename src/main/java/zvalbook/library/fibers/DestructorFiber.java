package zvalbook.library.fibers;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;

/**
 * {@code gc_call_destructors_in_fiber}: a collection that starts inside a fiber calls its destructors in another, so that
 * one of them can suspend without stopping the collector. That fiber then belongs to the script, and a new one goes on.
 */
final class DestructorFiber implements Bindings {
    private static final PhpString LABEL = PhpString.permanent("fiber of the cycle collector");

    private final Vm vm;
    private @Nullable Callback body;

    /** Owned, and kept for the next collection. */
    private @Nullable Fiber fiber;

    private @Nullable Iterator<PhpObject> waiting;
    private boolean inDestructor;

    DestructorFiber(Vm vm) {
        this.vm = vm;
    }

    void callAll(Iterator<PhpObject> garbage) {
        waiting = garbage;
        while (true) {
            if (fiber != null && fiber.isSuspended()) {
                vm.pending().attempt(() -> vm.heap().release(fiber.resume(Tag.NULL)));
            } else {
                letGo();
                fiber = (Fiber) vm.newObject("Fiber");
                vm.pending().attempt(() -> vm.heap().release(fiber.start(body(), null)));
            }
            if (!inDestructor) {
                break;
            }
            letGo();
        }
        waiting = null;
    }

    private void letGo() {
        Fiber old = fiber;
        fiber = null;
        inDestructor = false;
        vm.heap().release(old);
    }

    private Callback body() {
        if (body == null) {
            PhpFunction function =
                    PhpFunction.builtin(vm, vm.builtins().compileFunction("gc_destructor_fiber()"), null, this, 0);
            body = new Callback(vm, function, null, null, null);
        }
        return body;
    }

    @Override
    public String declaration(int member) {
        return "()";
    }

    /** {@code gc_destructor_fiber}. */
    @Override
    public Value invoke(int member, Call call) {
        Fiber own = fiber;
        while (true) {
            inDestructor = true;
            while (waiting != null && waiting.hasNext()) {
                PhpObject object = waiting.next();
                vm.heap().destructEarly(object);
                if (fiber != own) {
                    // The destructor was suspended, and the collection that found the object is long over.
                    vm.heap().collector().suspect(object);
                    return Tag.NULL;
                }
            }
            inDestructor = false;
            // An exception from a destructor is for the code that set the collector off.
            vm.heap().release(own.switchBackThrowing(vm.pending().take()));
        }
    }

    void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, fiber);
    }
}
