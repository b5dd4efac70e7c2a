package zvalbook.vm.runtime.objects;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.vm.runtime.classes.Classes;

/** What {@code exit} throws. It unwinds the stack as an exception does, but no catch or finally block sees it. */
public final class ExitSignal extends PhpObject {
    private final int status;

    public ExitSignal(Heap heap, Classes classes, int status) {
        super(heap, classes.hidden("UnwindExit", 0));
        this.status = status;
    }

    public int status() {
        return status;
    }
}
