package zvalbook.vm;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/** What runs instructions. The runtime knows the interpreter and the compiled tier only through this. */
public interface Engine {
    /** What an engine keeps for one function. */
    interface RoutineState {
        /** Drops all that relied on the instructions' caches, after a name has been declared again. */
        void forgetCaches();

        /** Drops all that relied on {@link Routine#soleFrame}. */
        void forgetSoleFrame();

        /** The owned result of {@link Callback#callWithHalves}, or null if it cannot be had without a frame. */
        @Nullable
        Value callWithoutFrame(
                Callback callback, @Nullable Value first, long firstBits, @Nullable Value second, long secondBits);
    }

    RoutineState newState(Instruction[] instructions);

    /**
     * Runs from an instruction of the top frame until the frame that Java entered returns or yields. The result is
     * owned. An exception that leaves that frame stays pending.
     */
    Value execute(Vm vm, @Nullable Instruction start);

    /** Goes on in a generator's frame: after its yield, or into the blocks that catch or clean up. */
    void resume(Frame frame);
}
