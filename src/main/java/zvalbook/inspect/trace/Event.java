package zvalbook.inspect.trace;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.Type;

/** Something that a step of a {@link Trace} did. Texts are in Latin-1. */
public sealed interface Event {
    /** A block as an event names it: its number, which is 0 if it is not counted, and a string's start or an object's class. */
    record Subject(int number, Type type, String detail, int length) {}

    /** A frame was pushed, or a generator's was taken up again. */
    record Entered(Trace.Call call, int frameBytes, boolean resumed) implements Event {}

    /** A frame was popped, or set aside by a generator, through this opcode. */
    record Left(Trace.Call call, Opcode how) implements Event {}

    /** An object's count reached zero, or the collector found it, and its destructor began. */
    record Destructed(Subject object) implements Event {}

    /** A block was made. An array's bytes include the storage that it got in the same step. */
    record Allocated(Subject block, long bytes) implements Event {}

    /** A block was freed, with its storage. */
    record Freed(Subject block, long bytes) implements Event {}

    /** A write found a block shared, and went to a copy. */
    record Separated(Subject original, Subject copy, long bytes, long copiedBytes, Cause cause) implements Event {}

    /** What wrote: an opcode, or if that was a call, the builtin. */
    record Cause(@Nullable Opcode opcode, @Nullable String builtin) {}

    /** A string or an array's storage has another size. An array has its capacity and layout now. */
    record Resized(Subject block, long bytesBefore, long bytesNow, int capacity, boolean hashed) implements Event {}

    /** A string that nobody else held was extended within the block that it had. */
    record Extended(Subject block) implements Event {}

    /** A block's refcount at the end of the step differs from that at its start. */
    record Counted(Subject block, int before, int now) implements Event {}

    /** A value was converted without a cast. */
    record Converted(Type from, String shown, Type to) implements Event {}

    /** A result was too large for an integer, and is a float. */
    record Overflowed(double result) implements Event {}

    /** The cycle collector ran. */
    record Collected(long freed) implements Event {}

    /** The VM stack took or gave back pages. */
    record StackChanged(long bytes) implements Event {}

    /** Memory that is no value: a generator's frame, the object store, a table of statics, a stream's buffer. */
    record Other(long bytes) implements Event {}
}
