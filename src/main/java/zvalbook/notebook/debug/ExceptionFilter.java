package zvalbook.notebook.debug;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.TryRegion;
import zvalbook.heap.PhpObject;
import zvalbook.vm.runtime.frames.Frame;

/** The exceptions that stop a cell. Either kind stops it at the throw, while all frames still stand. */
public enum ExceptionFilter {
    RAISED("Every exception"),
    UNCAUGHT("Exceptions that no catch takes");

    private final String label;

    ExceptionFilter(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    boolean matches(Frame thrower, PhpObject exception) {
        return this == RAISED || !willBeCaught(thrower, exception);
    }

    private static boolean willBeCaught(Frame thrower, PhpObject exception) {
        for (Frame frame = thrower; frame != null; frame = frame.caller) {
            for (TryRegion region : frame.routine.tryRegions) {
                if (frame.pc >= region.tryStart()
                        && frame.pc < region.catchStart()
                        && takes(frame, region, exception)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Each CATCH jumps to the next when its class does not fit. */
    private static boolean takes(Frame frame, TryRegion region, PhpObject exception) {
        for (Instruction op = frame.routine.instructions[region.catchStart()]; op != null; op = op.target) {
            if (frame.vm.instanceOf(exception, frame.routine.literalAt(op.op1).toString())) {
                return true;
            }
        }
        return false;
    }
}
