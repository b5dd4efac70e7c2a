package zvalbook.vm.runtime.objects;

import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;

/** What {@code exit} throws. It unwinds the stack as an exception does, but no catch or finally block sees it. */
public final class ExitSignal extends PhpObject {
    private final int status;

    public ExitSignal(Vm vm, int status) {
        super(vm.heap(), vm.classes().hidden("UnwindExit", 0));
        this.status = status;
    }

    public int status() {
        return status;
    }
}
