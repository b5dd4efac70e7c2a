package zvalbook.library.fibers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;

/** What a VM knows of its fibers: which one is running, and which one calls destructors for the cycle collector. */
final class Fibers implements LibraryState {
    private final DestructorFiber destructors;

    /** {@code EG(active_fiber)}, borrowed from whoever resumed it. */
    private @Nullable Fiber active;

    private Fibers(Vm vm) {
        destructors = new DestructorFiber(vm);
        vm.heap().collector().leaveDestructorsTo(garbage -> {
            if (active == null) {
                garbage.forEachRemaining(vm.heap()::destructEarly);
            } else {
                destructors.callAll(garbage);
            }
        });
    }

    static Fibers of(Vm vm) {
        return vm.state(Fibers.class, () -> new Fibers(vm));
    }

    @Nullable
    Fiber active() {
        return active;
    }

    /** Returns the one that was active before. */
    @Nullable
    Fiber activate(@Nullable Fiber fiber) {
        Fiber before = active;
        active = fiber;
        return before;
    }

    @Override
    public String purpose() {
        return "collector's fiber";
    }

    @Override
    public void listEdges(Edges edges) {
        destructors.listEdges(edges);
    }
}
