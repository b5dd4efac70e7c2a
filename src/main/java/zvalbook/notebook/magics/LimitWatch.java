package zvalbook.notebook.magics;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.graph.Progress;
import zvalbook.inspect.retained.Exhaustion;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.notebook.cell.Frontend;
import zvalbook.view.kit.Display;
import zvalbook.view.retained.ExhaustionView;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Interrupt;

/** Looks at the heap if a cell's code runs out of memory, while its frames are still there, and shows that after the error. */
final class LimitWatch {
    private final Vm vm;
    private final BlockNumbers numbers;
    private final Frontend frontend;
    private @Nullable Display view;

    private LimitWatch(MagicHost session, Frontend frontend) {
        vm = session.vm();
        numbers = session.inspector().numbers();
        this.frontend = frontend;
    }

    /** Returns what the code does: whether it ran to its end. */
    static boolean run(MagicHost session, Frontend frontend, BooleanSupplier code) {
        LimitWatch watch = new LimitWatch(session, frontend);
        Allocator allocator = session.vm().heap().allocator();
        allocator.watchNextRefusal(watch::look);
        try {
            boolean completed = code.getAsBoolean();
            if (!completed && watch.view != null) {
                frontend.display(watch.view);
            }
            return completed;
        } finally {
            allocator.watchNextRefusal(null);
        }
    }

    private void look(long asked) {
        try {
            view = Progress.of(vm)
                    .during(frontend::progress, () -> ExhaustionView.of(Exhaustion.of(vm, numbers, asked)));
        } catch (Interrupt interrupt) {
            // The cell still ends with PHP's own error.
            view = Display.plain("The search for what filled the memory was interrupted.");
        }
    }
}
