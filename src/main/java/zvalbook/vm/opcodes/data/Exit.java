package zvalbook.vm.opcodes.data;

import zvalbook.vm.runtime.frames.CallStack;

/** Why compiled code has ended. These are plain integers, since generated code returns them. */
public final class Exit {
    /** The frame has returned to its caller. */
    public static final int RETURNED = 0;

    /** The top frame has reached an instruction for which there may be other compiled code. */
    public static final int MOVED = 1;

    /** The top frame has reached an instruction that the interpreter must run. */
    public static final int STOPPED = 2;

    /** The frame has returned or yielded to Java, and has left its result in the {@link CallStack}. */
    public static final int FINISHED = 3;

    private Exit() {}
}
