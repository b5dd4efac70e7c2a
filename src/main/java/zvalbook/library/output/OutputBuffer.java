package zvalbook.library.output;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Fields;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.frames.Frame;

/** One level of buffering: the bytes that it holds back, and the callback that may change them. */
final class OutputBuffer {
    private static final PhpString LABEL = PhpString.permanent("output handler");
    private static final PhpString NAME_LABEL = PhpString.permanent("name of an output handler");
    private static final int RECORD_BYTES = 80;
    private static final int CALLBACK_RECORD_BYTES = 120;
    private static final int DEFAULT_STEP = 16384;
    private static final int PAGE_BYTES = 4096;

    /** The flags that the engine sets, whatever ob_start() was given. */
    private static final int STATUS_BITS = 0xf00f;

    private final Heap heap;
    private final PhpString name;
    private final @Nullable Value callable;
    private final @Nullable Callback callback;
    private final long chunkSize;
    private final long abilities;
    private final int recordAddress;
    private final int callbackAddress;
    private final ByteArrayOutputStream contents = new ByteArrayOutputStream();
    private int dataAddress;
    private long capacity;
    private boolean started;
    private boolean disabled;
    private boolean processed;

    /** The name is owned and the callable borrowed. With a chunk size of 0, it is never flushed for being full. */
    OutputBuffer(
            Heap heap,
            PhpString name,
            @Nullable Value callable,
            @Nullable Callback callback,
            long chunkSize,
            long abilities) {
        this.heap = heap;
        this.name = name;
        this.callable = callable == null ? null : callable.retain();
        this.callback = callback;
        this.chunkSize = chunkSize;
        this.abilities = abilities;
        callbackAddress =
                callback == null ? Allocator.NOWHERE : heap.allocator().allocate(CALLBACK_RECORD_BYTES);
        recordAddress = heap.allocator().allocate(RECORD_BYTES);
        capacity = stepFor(chunkSize);
        dataAddress = heap.allocator().allocate(capacity);
    }

    private static long stepFor(long bytes) {
        return bytes > 0 ? (Math.min(bytes, 1L << 62) + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES : DEFAULT_STEP;
    }

    PhpString name() {
        return name;
    }

    int length() {
        return contents.size();
    }

    byte[] contents() {
        return contents.toByteArray();
    }

    boolean can(int ability) {
        return (abilities & ability) != 0;
    }

    /** Whether its callback has failed, after which output passes it by. */
    boolean isDisabled() {
        return disabled;
    }

    /** What ob_get_status() gives, owned. */
    PhpArray status(int level) {
        int type = callback == null ? 0 : 1;
        long flags = (abilities & ~STATUS_BITS)
                | type
                | (started ? BufferStatus.PHP_OUTPUT_HANDLER_STARTED : 0)
                | (disabled ? BufferStatus.PHP_OUTPUT_HANDLER_DISABLED : 0)
                | (processed ? BufferStatus.PHP_OUTPUT_HANDLER_PROCESSED : 0);
        PhpArray status = heap.newArray(0);
        Fields.put(heap, status, "name", name.retain());
        Fields.put(heap, status, "type", PhpInt.of(type));
        Fields.put(heap, status, "flags", PhpInt.of(flags));
        Fields.put(heap, status, "level", PhpInt.of(level));
        Fields.put(heap, status, "chunk_size", PhpInt.of(chunkSize));
        Fields.put(heap, status, "buffer_size", PhpInt.of(dataAddress == Allocator.NOWHERE ? 0 : capacity));
        Fields.put(heap, status, "buffer_used", PhpInt.of(length()));
        return status;
    }

    boolean isFull() {
        return chunkSize > 0 && length() >= chunkSize;
    }

    void append(byte[] bytes, int from, int to) {
        long missing = to - from - (capacity - length());
        if (missing >= 0 && to > from) {
            long grown = capacity + Math.max(stepFor(chunkSize), stepFor(missing));
            dataAddress = heap.allocator().reallocate(dataAddress, grown);
            capacity = grown;
        }
        contents.write(bytes, from, to - from);
    }

    /** Empties the buffer, and returns what its callback makes of the contents, of which the engine takes a copy. */
    byte[] drain(Vm vm, int phase, Scratch copy) {
        byte[] text = contents();
        int mode = started ? phase : phase | Buffering.PHP_OUTPUT_HANDLER_START;
        started = true;
        if (callback != null && !disabled) {
            text = filter(vm, text, mode, copy);
        }
        processed |= !disabled;
        contents.reset();
        return text;
    }

    private byte[] filter(Vm vm, byte[] text, int mode, Scratch copy) {
        PhpString argument = heap.newString(text);
        Value answer = Tag.FALSE;
        try {
            answer = callback.call(argument, PhpInt.of(mode));
            if (length() > text.length) {
                deprecateOutput(vm);
            }
            if (answer != Tag.FALSE) {
                PhpString result = answer == Tag.TRUE ? PhpString.EMPTY : Conversion.toString(vm, answer);
                byte[] filtered = result.toByteArray();
                if (filtered.length > 0) {
                    copy.resize(filtered.length + 1L);
                }
                heap.release(result);
                return filtered;
            }
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
        } finally {
            heap.release(argument);
            heap.release(answer);
        }
        disabled = true;
        heap.allocator().free(dataAddress);
        dataAddress = Allocator.NOWHERE;
        return contents();
    }

    /** The message itself must not end up in this buffer. */
    private void deprecateOutput(Vm vm) {
        Frame running = vm.stack().top;
        String origin = running == null
                ? "PHP Request Shutdown"
                : running.function.name().isEmpty() ? "main()" : running.function.fullName() + "()";
        disabled = true;
        vm.deprecated(origin + ": Producing output from user output handler " + name + " is deprecated");
        disabled = false;
    }

    void listEdges(Edges edges) {
        edges.add(Edges.Kind.INTERNAL, NAME_LABEL, 0, name);
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, callable);
        if (callback != null && edges instanceof CodeInUse used) {
            used.add(callback.function(), callback.calledClass());
        }
        for (int address : new int[] {recordAddress, callbackAddress, dataAddress}) {
            if (address != Allocator.NOWHERE) {
                edges.addAllocation(address, "output buffers");
            }
        }
    }

    void free() {
        heap.release(name);
        heap.allocator().freeIfAllocated(dataAddress);
        heap.release(callable);
        heap.allocator().freeIfAllocated(callbackAddress);
        heap.allocator().free(recordAddress);
    }
}
