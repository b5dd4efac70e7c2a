package zvalbook.vm.runtime.frames;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;

/**
 * The frames that are running, and the pages that the engine would carve them from. Only the pages are on the PHP heap,
 * so deep recursion ends at memory_limit as it does in PHP.
 */
public final class CallStack implements CycleCollector.Temporaries {
    /** How deep calls may nest through Java: callbacks, magic methods, generators. PHP's C stack allows about as many. */
    public static final int MAX_NESTING = 20_000;

    private static final int PAGE_BYTES = 256 * 1024;
    private static final int PAGE_HEADER_BYTES = 32;

    private record Page(int address, long freeOnPageBefore) {}

    /** The running frame. */
    public @Nullable Frame top;
    /** The innermost constant expression of a class that is being worked out; see {@link #blamedFrame}. */
    public @Nullable Frame constantExpression;

    /** How many calls from Java are under way. */
    public int nesting;

    /** Where compiled code leaves the owned result of a call from Java, for the interpreter's loop to take at once. */
    public final ZvalRow result = new ZvalRow(1);

    private final Allocator allocator;
    private final Deque<Page> pages = new ArrayDeque<>();
    private long free;

    public CallStack(Heap heap) {
        allocator = heap.allocator();
        openPage(0);
    }

    /** A frame with room on the stack, ready to receive its arguments. */
    public Frame begin(PhpFunction function, int argumentCount) {
        Routine routine = function.routine().current();
        return open(function, routine, argumentCount, routine.frameBytes(argumentCount));
    }

    /** As {@link #begin}, with what compiled code knows as constants. */
    public Frame open(PhpFunction function, Routine routine, int argumentCount, int bytes) {
        Frame frame = routine.acquire();
        if (frame.function != function) {
            frame.function = function;
        }
        frame.argumentCount = argumentCount;
        frame.stackBytes = bytes;
        frame.flags = 0;
        frame.pc = 0;
        reserve(frame);
        return frame;
    }

    public void reserve(Frame frame) {
        if (frame.stackBytes > free) {
            openPage(frame.stackBytes);
            frame.flags |= Frame.OPENED_PAGE;
        }
        free -= frame.stackBytes;
    }

    /**
     * Gives the frame that took room last some more, for arguments that are counted only as it runs. As in
     * zend_vm_stack_extend_call_frame, a frame that no longer fits its page moves to a new one.
     */
    public void extend(Frame frame, int arguments) {
        int more = Routine.ZVAL_BYTES * arguments;
        if (more < free) {
            free -= more;
            frame.stackBytes += more;
            return;
        }
        long bytes = pageBytesFor((long) frame.stackBytes + more);
        int address = allocator.allocate(bytes);
        vacate(frame);
        pages.push(new Page(address, free));
        frame.flags |= Frame.OPENED_PAGE;
        frame.stackBytes += more;
        free = bytes - PAGE_HEADER_BYTES - frame.stackBytes;
    }

    /** Gives back the room of the frame that took some last. */
    public void vacate(Frame frame) {
        if (frame.has(Frame.OPENED_PAGE)) {
            frame.flags &= ~Frame.OPENED_PAGE;
            closePage();
        } else {
            free += frame.stackBytes;
        }
    }

    private void openPage(long needed) {
        long bytes = pageBytesFor(needed);
        pages.push(new Page(allocator.allocate(bytes), free));
        free = bytes - PAGE_HEADER_BYTES;
    }

    private static long pageBytesFor(long needed) {
        return (needed + PAGE_HEADER_BYTES + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
    }

    private void closePage() {
        Page page = pages.pop();
        allocator.free(page.address());
        free = page.freeOnPageBefore();
    }

    /** Throws PHP's Error if one more call from Java would be too many. */
    public void checkNesting(Vm vm) {
        if (nesting >= MAX_NESTING) {
            throw vm.error("Maximum call stack size of " + MAX_NESTING + " nested calls reached. Infinite recursion?");
        }
    }

    /** The bytes that frames can still take before another page is needed. */
    public long room() {
        return free;
    }

    /** The bytes of its pages. */
    public long bytes() {
        long bytes = 0;
        for (Page page : pages) {
            bytes += allocator.sizeOf(page.address());
        }
        return bytes;
    }

    /** The innermost frame that runs PHP code. */
    public @Nullable Frame userFrame() {
        Frame frame = top;
        while (frame != null && frame.function.isBuiltin()) {
            frame = frame.caller;
        }
        return frame;
    }

    /**
     * The frame whose line a warning or a new exception gets. A class's constant expression takes the blame for what it
     * calls, as with EG(filename_override), but not for the loading of classes and files.
     */
    public @Nullable Frame blamedFrame() {
        Frame frame = top;
        if (constantExpression != null && !loadsClass(constantExpression.instruction().opcode)) {
            while (frame != constantExpression && !frame.routine.isScript) {
                frame = frame.caller;
            }
        }
        return frame == constantExpression ? frame : userFrame();
    }

    private static boolean loadsClass(Opcode opcode) {
        return opcode == Opcode.NEW
                || opcode == Opcode.FETCH_CLASS_CONSTANT
                || opcode == Opcode.INIT_STATIC_METHOD_CALL;
    }

    /** Empties the stack without releasing anything, and returns its frames from the top down. */
    public List<Frame> abandon() {
        List<Frame> frames = new ArrayList<>();
        for (; top != null; top = top.caller) {
            frames.add(top);
        }
        while (pages.size() > 1) {
            closePage();
        }
        free = PAGE_BYTES - PAGE_HEADER_BYTES;
        nesting = 0;
        return frames;
    }

    @Override
    public List<Value> list(boolean loopsOnly) {
        List<Value> temporaries = new ArrayList<>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            for (int slot = frame.routine.variableCount; slot < frame.routine.firstLiteral; slot++) {
                Value value = frame.values[slot];
                if (value != null && value.isCounted() && (!loopsOnly || isLoop(frame.routine, slot))) {
                    temporaries.add(value);
                }
            }
        }
        return temporaries;
    }

    private static boolean isLoop(Routine routine, int slot) {
        for (Instruction instruction : routine.instructions) {
            if (instruction.result == slot) {
                return instruction.opcode == Opcode.FE_RESET_R || instruction.opcode == Opcode.FE_RESET_RW;
            }
        }
        return false;
    }

    public void listEdges(Edges edges) {
        for (Page page : pages) {
            edges.addAllocation(page.address(), "a page of the VM stack");
        }
        for (Frame frame = top; frame != null; frame = frame.caller) {
            // A generator lists its own frame, running or not.
            if (frame.generator == null) {
                frame.listEdges(edges);
            }
        }
    }
}
