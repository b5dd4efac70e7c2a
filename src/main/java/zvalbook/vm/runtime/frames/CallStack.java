package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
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
import zvalbook.operators.Host;
import zvalbook.vm.runtime.calls.PhpFunction;

/**
 * The frames that are running, and the pages that the engine would carve them from. Only the pages are on the PHP heap,
 * so deep recursion ends at memory_limit as it does in PHP. A VM has one for life, which holds the stack of the running
 * {@link ExecutionContext}, as the engine's executor_globals do.
 */
public final class CallStack implements CycleCollector.Temporaries {
    /** How deep calls may nest through Java: callbacks, magic methods, generators. PHP's C stack allows about as many. */
    public static final int MAX_NESTING = 20_000;

    /** How views name the memory of a stack. */
    public static final String PURPOSE = "a page of the VM stack";

    /** The page size that zend_vm_stack_init sets. */
    private static final int MAIN_PAGE_BYTES = 256 * 1024;

    /** The contents of the stack, put aside while another context runs. */
    record State(
            @Nullable Frame top,
            @Nullable Frame constantExpression,
            int nesting,
            int maxNesting,
            StackPages pages,
            long free) {}

    /** The running frame. */
    public @Nullable Frame top;
    /** The innermost constant expression of a class that is being worked out; see {@link #blamedFrame}. */
    public @Nullable Frame constantExpression;

    /** How many calls from Java are under way. */
    public int nesting;

    /** Where a frame that Java has called leaves its owned result, for the interpreter's loop to take at once. */
    public final ZvalRow result = new ZvalRow(1);

    private final Allocator allocator;
    private StackPages pages;
    private long free;
    private int maxNesting;

    public CallStack(Heap heap) {
        allocator = heap.allocator();
        startAfresh(MAIN_PAGE_BYTES, MAX_NESTING);
    }

    /** Begins an empty stack, in place of one that has been saved. Nothing changes if there is no memory for a page. */
    void startAfresh(int pageBytes, int nestingLimit) {
        StackPages fresh = new StackPages(allocator, pageBytes);
        restore(new State(null, null, 0, nestingLimit, fresh, fresh.push(fresh.allocate(0), 0)));
    }

    State save() {
        return new State(top, constantExpression, nesting, maxNesting, pages, free);
    }

    void restore(State state) {
        top = state.top();
        constantExpression = state.constantExpression();
        nesting = state.nesting();
        maxNesting = state.maxNesting();
        pages = state.pages();
        free = state.free();
    }

    /** A frame with room on the stack, ready to receive its arguments, as from zend_vm_stack_push_call_frame. */
    public Frame begin(PhpFunction function, int argumentCount) {
        Routine routine = function.routine().current();
        return open(function, routine, argumentCount, routine.frameBytes(argumentCount), 0);
    }

    /** As {@link #begin}, for compiled code, which has worked out the routine and the size beforehand. */
    public Frame open(PhpFunction function, Routine routine, int argumentCount, int bytes, int flags) {
        Frame frame = routine.acquire();
        if (frame.function != function) {
            frame.function = function;
        }
        frame.argumentCount = argumentCount;
        frame.stackBytes = bytes;
        frame.flags = flags;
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
     * Enlarges the newest frame for arguments whose number is known only at run time, as with {@code ...}. As in
     * zend_vm_stack_extend_call_frame, a frame that no longer fits its page moves to a new one.
     */
    public void extend(Frame frame, int arguments) {
        int more = Routine.ZVAL_BYTES * arguments;
        if (more < free) {
            free -= more;
            frame.stackBytes += more;
            return;
        }
        StackPages.Page page = pages.allocate((long) frame.stackBytes + more);
        vacate(frame);
        frame.flags |= Frame.OPENED_PAGE;
        frame.stackBytes += more;
        free = pages.push(page, free) - frame.stackBytes;
    }

    /** Gives back the room of the newest frame, as zend_vm_stack_free_call_frame does. */
    public void vacate(Frame frame) {
        if (frame.has(Frame.OPENED_PAGE)) {
            frame.flags &= ~Frame.OPENED_PAGE;
            closePage();
        } else {
            free += frame.stackBytes;
        }
    }

    private void openPage(long needed) {
        free = pages.push(pages.allocate(needed), free);
    }

    private void closePage() {
        free = pages.pop();
    }

    public boolean canNest() {
        return nesting < maxNesting;
    }

    /** Throws PHP's Error if one more call from Java would be too many. */
    public void checkNesting(Host host) {
        if (!canNest()) {
            throw host.error("Maximum call stack size of " + maxNesting + " nested calls reached. Infinite recursion?");
        }
    }

    /** The bytes that frames can still take before another page is needed. */
    public long room() {
        return free;
    }

    /** The bytes of its pages. */
    public long bytes() {
        return pages.bytes();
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
     * The frame whose line a warning or a new exception gets. While a class's constant expression is evaluated, that is
     * the expression's own, as with EG(filename_override), unless the error comes from loading a class or a file.
     */
    public @Nullable Frame blamedFrame() {
        Frame frame = top;
        if (constantExpression != null && !loadsClass(constantExpression.instruction().opcode)) {
            while (frame != constantExpression && !frame.routine.isScript) {
                frame = frame.caller;
            }
        }
        if (frame == constantExpression) {
            return frame;
        }
        frame = top;
        while (frame != null && (frame.function.isBuiltin() || isBareConstant(frame))) {
            frame = frame.caller;
        }
        return frame;
    }

    /** {@code zval_update_constant_with_ctx} looks a lone constant up at once, so an error has the line that needed it. */
    public static boolean isBareConstant(Frame frame) {
        Instruction[] code = frame.routine.instructions;
        return frame.isConstantExpression() && code.length == 2 && code[0].opcode == Opcode.FETCH_CONSTANT;
    }

    private static boolean loadsClass(Opcode opcode) {
        return opcode == Opcode.NEW
                || opcode == Opcode.FETCH_CLASS_CONSTANT
                || opcode == Opcode.INIT_STATIC_METHOD_CALL;
    }

    /** Empties the stack without releasing anything, and returns its frames from the top down. */
    List<Frame> abandon() {
        List<Frame> frames = new ArrayList<>();
        for (; top != null; top = top.caller) {
            frames.add(top);
        }
        free = pages.popToFirst();
        constantExpression = null;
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
        pages.listEdges(edges);
        listFrames(top, edges);
    }

    static void listFrames(@Nullable Frame top, Edges edges) {
        for (Frame frame = top; frame != null; frame = frame.caller) {
            // A generator lists its own frame.
            if (frame.generator == null) {
                frame.listEdges(edges);
            }
        }
    }
}
