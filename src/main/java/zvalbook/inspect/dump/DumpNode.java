package zvalbook.inspect.dump;

import zvalbook.heap.Block;
import zvalbook.vm.runtime.frames.Frame;

/** What a node of a {@link HeapDump} stands for. */
public sealed interface DumpNode {
    /** A string, array, object, reference or resource, with the tables that are parts of it. */
    record Counted(Block block, boolean isGarbage) implements DumpNode {}

    /** A call on the stack. */
    record RunningCall(Frame frame) implements DumpNode {}

    /** A kind of root. */
    enum Group implements DumpNode {
        /** Leads to all the others. */
        TOP,
        GLOBALS,
        STATICS,
        CONSTANTS,
        CALLS,
        CODE,
        ENGINE,
        /** What is live although no root leads to it. */
        STRANDED,
        GARBAGE
    }

    /** Memory that is no value. */
    enum EnginePart implements DumpNode {
        CODE_ESTIMATE,
        VM_STACK,
        OBJECT_STORE,
        /** What PHP allocates at its start, its tables, and its buffers. */
        REST
    }

    /** What the engine keeps for as long as some block lives. */
    enum Attachment implements DumpNode {
        CLOSURE_CODE,
        /** A table of code that only garbage keeps. */
        TABLE
    }
}
