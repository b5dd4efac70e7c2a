package zvalbook.library.output;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Scratch;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Output;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;

/** The open output buffers. Output enters the innermost one, and each flushes into the one below it. */
final class BufferStack implements LibraryState, Output.Sink {
    private static final int LEVELS_PER_STEP = 16;
    private static final int POINTER_BYTES = 8;

    private final Vm vm;
    private final List<OutputBuffer> buffers = new ArrayList<>();
    private int listAddress = Allocator.NOWHERE;
    private int listCapacity;
    private boolean filtering;

    private BufferStack(Vm vm) {
        this.vm = vm;
        vm.output().redirect(this);
    }

    static BufferStack of(Call call) {
        return call.state(BufferStack.class, () -> new BufferStack(call.vm()));
    }

    int depth() {
        return buffers.size();
    }

    /** From the outermost. */
    List<OutputBuffer> buffers() {
        return List.copyOf(buffers);
    }

    @Nullable
    OutputBuffer innermost() {
        return buffers.isEmpty() ? null : buffers.get(depth() - 1);
    }

    /** A callback may not change the buffers that it is working for. */
    void checkNotFiltering(Call call) {
        if (filtering) {
            abandon();
            throw vm.fatal(
                    call.functionName() + "(): Cannot use output buffering in output buffering display handlers");
        }
    }

    void push(OutputBuffer buffer) {
        if (depth() == listCapacity) {
            listAddress = vm.heap()
                    .allocator()
                    .reallocate(listAddress, (long) POINTER_BYTES * (listCapacity + LEVELS_PER_STEP));
            listCapacity += LEVELS_PER_STEP;
        }
        buffers.add(buffer);
    }

    /** Empties the innermost buffer. The phase says whether its contents are dropped, and whether it ends. */
    void drain(int phase) {
        int level = depth() - 1;
        try (Scratch copy = vm.heap().scratch()) {
            byte[] text = drain(buffers.get(level), phase, copy);
            OutputBuffer ended = (phase & Buffering.PHP_OUTPUT_HANDLER_FINAL) != 0 ? buffers.remove(level) : null;
            if ((phase & Buffering.PHP_OUTPUT_HANDLER_CLEAN) == 0) {
                writeBelow(level, text, 0, text.length);
            }
            if (ended != null) {
                ended.free();
            }
        }
    }

    private byte[] drain(OutputBuffer buffer, int phase, Scratch copy) {
        filtering = true;
        try {
            return buffer.drain(vm, phase, copy);
        } finally {
            filtering = false;
        }
    }

    @Override
    public void write(byte[] bytes, int from, int to) {
        writeBelow(depth(), bytes, from, to);
    }

    private void writeBelow(int above, byte[] bytes, int from, int to) {
        int level = above - 1;
        while (level >= 0 && buffers.get(level).isDisabled()) {
            level--;
        }
        if (level < 0) {
            vm.output().writeUnbuffered(bytes, from, to);
            return;
        }
        OutputBuffer buffer = buffers.get(level);
        buffer.append(bytes, from, to);
        if (buffer.isFull() && !filtering) {
            try (Scratch copy = vm.heap().scratch()) {
                byte[] chunk = drain(buffer, Buffering.PHP_OUTPUT_HANDLER_WRITE, copy);
                writeBelow(level, chunk, 0, chunk.length);
            }
        }
    }

    @Override
    public void abandon() {
        buffers.clear();
    }

    /** Buffers outlive their cell, so say where the output is rather than let it seem to vanish. */
    @Override
    public void cellEnded() {
        long held = buffers.stream().mapToLong(OutputBuffer::length).sum();
        if (held > 0 && vm.options().mode() == Vm.Mode.NOTEBOOK) {
            String note = "Output buffering is on, and holds back " + held + (held == 1 ? " byte" : " bytes")
                    + ". ob_end_flush() ends the innermost buffer.\n";
            vm.console().writeError(note.getBytes(StandardCharsets.ISO_8859_1), 0, note.length());
        }
    }

    @Override
    public void processEnding() {
        while (!buffers.isEmpty()) {
            drain(Buffering.PHP_OUTPUT_HANDLER_FINAL);
        }
    }

    @Override
    public String purpose() {
        return "output buffers";
    }

    @Override
    public void listEdges(Edges edges) {
        if (listAddress != Allocator.NOWHERE) {
            edges.addAllocation(listAddress);
        }
        for (OutputBuffer buffer : buffers) {
            buffer.listEdges(edges);
        }
    }
}
