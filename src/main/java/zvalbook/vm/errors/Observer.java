package zvalbook.vm.errors;

import zvalbook.compiler.code.Instruction;
import zvalbook.vm.runtime.frames.Frame;

/** Sees each instruction just before it runs. It must not count, allocate, release or run PHP code. */
public interface Observer {
    void before(Frame frame, Instruction instruction);

    /** The frame's instruction has ended in the pending exception, and nothing has been unwound for it yet. */
    default void thrown(Frame frame) {}
}
