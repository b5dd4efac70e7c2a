package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Generator;

/**
 * One call: the engine's zend_execute_data. Its slots are the function's variables, then its temporaries, then its
 * literals. The fields are public because the opcode handlers and compiled code use them. Frames are pooled by their
 * {@link Routine}, so whoever ends a call leaves every field as it found it.
 */
public final class Frame extends ZvalRow {
    /** It holds a count on {@link #self}. A method called on {@code $this} borrows its caller's. */
    public static final int OWNS_THIS = 1;
    /** It was called from Java, and returns there. */
    public static final int ENTRY = 1 << 1;
    /** It is the constructor of a {@code new}, so if it throws, the object's destructor is not run. */
    public static final int CONSTRUCTOR = 1 << 2;
    /** It was called through a variable or a callback, which functions such as compact() refuse. */
    public static final int DYNAMIC = 1 << 3;
    /** The argument being fetched for it goes by reference. */
    public static final int SEND_BY_REF = 1 << 4;
    /** Named arguments may have skipped some parameters. */
    public static final int HAS_GAPS = 1 << 5;

    /** It is a builtin whose result will be dropped. */
    public static final int RESULT_UNUSED = 1 << 6;

    static final int OPENED_PAGE = 1 << 7;

    /** It is the lowest frame of an {@link ExecutionContext}, and no call. */
    public static final int STACK_BOTTOM = 1 << 8;

    /** Its {@link #callerSite} is that of this call. A new call clears all flags, so it pays nothing for this one. */
    public static final int KNOWS_CALLER_SITE = 1 << 9;

    private static final PhpString CLOSURE = PhpString.permanent("function");

    public final Vm vm;
    public final Heap heap;
    public final CallStack stack;
    public final Routine routine;

    public PhpFunction function;
    public int flags;
    /** The index of the running instruction. */
    public int pc;
    /** Where its caller wants the result, if that is PHP code. */
    public int resultSlot;

    /** The frame below. While its arguments are still being passed, the pending call around it instead. */
    public @Nullable Frame caller;
    /** The innermost call whose arguments this frame is passing. */
    public @Nullable Frame pendingCall;

    public @Nullable PhpObject self;
    /** What {@code static} means where there is no {@code $this}. */
    public @Nullable PhpClass calledClass;
    /** The closure being run, owned. */
    public @Nullable PhpObject closure;

    public @Nullable Generator generator;

    public int argumentCount;
    /** The arguments after the declared ones. */
    public @Nullable List<@Nullable Value> extraArguments;
    /** The named arguments that a variadic parameter collects. */
    public @Nullable PhpArray extraNamed;

    /** Its variables by name, if anything has needed that. */
    public @Nullable PhpArray symbolTable;
    /** An exception on its way from the unwinder to a CATCH. */
    public @Nullable PhpObject caught;
    /** The position of each foreach that may see its array change, by the loop's slot. */
    public @Nullable ArrayCursor @Nullable [] cursors;
    /** How a builtin sees this frame. */
    public @Nullable Call builtinView;

    /** While allocations are recorded: the number of the stack below it, which then need not be walked again. */
    public int callerSite;

    int stackBytes;

    Frame(Vm vm, Routine routine, int size) {
        super(size);
        this.vm = vm;
        this.heap = vm.heap();
        this.stack = vm.stack();
        this.routine = routine;
    }

    /** An operand's value, borrowed and dereferenced. An undefined variable warns, and reads as null. */
    public Value read(int slot) {
        Value value = valueAt(slot);
        return value == null ? warnUndefined(slot) : value.deref();
    }

    /** As {@link #read}, without the warning. */
    public Value readQuietly(int slot) {
        Value value = valueAt(slot);
        return value == null ? Tag.NULL : value.deref();
    }

    /** An operand's value behind any pointer or reference, or null if there is none. It never warns, so observers can use it. */
    public @Nullable Value peek(int slot) {
        Value value = slot == Instruction.NO_SLOT ? null : valueAt(slot);
        Value held = value instanceof Indirect link ? link.get() : value;
        return held == null ? null : held.deref();
    }

    public Value warnUndefined(int slot) {
        vm.report(NameMessages.undefinedVariable(routine.variableName(slot).toString()));
        return Tag.NULL;
    }

    /** Gives the warnings for both operands before either is read, since a handler may change them. */
    public void warnOfUndefined(Instruction op) {
        if (values[op.op1] == null) {
            warnUndefined(op.op1);
        }
        if (values[op.op2] == null) {
            warnUndefined(op.op2);
        }
    }

    /** An operand's value, owned and dereferenced: a temporary is moved, anything else is counted again. */
    public Value take(int slot, OperandKind kind) {
        if (kind.isTemporary()) {
            Value value = valueAt(slot);
            values[slot] = null;
            return heap.unwrap(value);
        }
        Value value = read(slot);
        value.countUp();
        return value;
    }

    /** As {@link #take}, into another slot and without boxing. What that slot held is not released. */
    public void takeInto(int slot, OperandKind kind, Slots target, int index) {
        Value raw = values[slot];
        if (Tag.marksNumber(raw)) {
            Slots.write(target, index, raw, numbers[slot]);
            return;
        }
        if (raw == null || raw instanceof Ref) {
            target.setAt(index, take(slot, kind));
            return;
        }
        if (raw.isCounted()) {
            if (kind.isTemporary()) {
                values[slot] = null;
            } else {
                raw.countUp();
            }
        }
        Slots.write(target, index, raw, 0);
    }

    /** Puts an owned, dereferenced copy of some other defined slot into one of this frame's. */
    public void copyFrom(Slots source, int index, int slot) {
        Value raw = Slots.read(source, index);
        if (raw instanceof Ref ref) {
            raw = ref.raw();
            numbers[slot] = ref.bits();
        } else if (Tag.marksNumber(raw)) {
            numbers[slot] = source.bitsAt(index);
        }
        raw.countUp();
        values[slot] = raw;
    }

    /** Ends an instruction's use of an operand. Only a temporary has anything to release. */
    public void free(int slot, OperandKind kind) {
        if (kind.isTemporary()) {
            Value value = values[slot];
            if (value != null && value.isCounted()) {
                values[slot] = null;
                heap.releaseTemporary(value);
            }
        }
    }

    public void freeOperands(Instruction op) {
        free(op.op1, op.kind1);
        free(op.op2, op.kind2);
    }

    public void setLong(int slot, long value) {
        setRawAt(slot, Tag.LONG, value);
    }

    public void setDouble(int slot, double value) {
        setRawAt(slot, Tag.DOUBLE, Double.doubleToRawLongBits(value));
    }

    /** The integer or float in a slot, as a float. */
    public double numberAt(int slot) {
        return values[slot] == Tag.LONG ? (double) numbers[slot] : doubleAt(slot);
    }

    public double doubleAt(int slot) {
        return Double.longBitsToDouble(numbers[slot]);
    }

    /** Stores an instruction's owned result, or releases it if nothing will use it. */
    public void setResult(Instruction op, @Nullable Value owned) {
        if (op.result != Instruction.NO_SLOT) {
            setAt(op.result, owned);
        } else {
            heap.releaseTemporary(owned);
        }
    }

    /** An argument as it stands now, borrowed; it may be a reference, or UNDEF. */
    public @Nullable Value argument(int position) {
        if (position < routine.parameterSlots) {
            return valueAt(position);
        }
        int extra = position - routine.parameterSlots;
        return extraArguments == null || extra >= extraArguments.size() ? null : extraArguments.get(extra);
    }

    /** The arguments from a position on, as func_get_args() lists them; owned. */
    public PhpArray argumentsFrom(int first) {
        PhpArray list = argumentCount <= first ? PhpArray.EMPTY : heap.newPackedArray(argumentCount - first);
        for (int position = first; position < argumentCount; position++) {
            list.push(
                    argument(position) == null
                            ? Tag.NULL
                            : argument(position).deref().retain());
        }
        return list;
    }

    /** Stores an owned argument, without releasing an earlier one or changing the count. */
    public void setArgument(int position, Value owned) {
        if (position < routine.parameterSlots) {
            setAt(position, owned);
            return;
        }
        if (extraArguments == null) {
            extraArguments = new ArrayList<>(4);
        }
        int extra = position - routine.parameterSlots;
        while (extraArguments.size() < extra) {
            extraArguments.add(null);
        }
        if (extra == extraArguments.size()) {
            extraArguments.add(owned);
        } else {
            extraArguments.set(extra, owned);
        }
    }

    /** Gives the foreach in a slot a position that its array keeps up to date. */
    public void openCursor(int slot, PhpArray array) {
        if (cursors == null) {
            cursors = new ArrayCursor[routine.firstLiteral];
        }
        cursors[slot] = new ArrayCursor(array, 0);
    }

    public void closeCursor(int slot) {
        if (cursors != null && cursors[slot] != null) {
            cursors[slot].close();
            cursors[slot] = null;
        }
    }

    /** Gives another caller to a frame that has run before, as a generator's has. */
    public void standOn(@Nullable Frame below) {
        caller = below;
        flags &= ~KNOWS_CALLER_SITE;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The class whose private members this code may use. */
    public @Nullable PhpClass scope() {
        return function.scope();
    }

    /** The class that {@code static} names. */
    public @Nullable PhpClass staticClass() {
        return self != null ? PhpClass.of(self) : calledClass;
    }

    /** Whether it works out a default or the value of a constant. */
    public boolean isConstantExpression() {
        return function.header().kind() == FunctionCode.Kind.INITIALIZER;
    }

    public boolean isStrict() {
        return routine.strictTypes;
    }

    /** Whether the code that made this call declared strict_types. Builtins never do. */
    public boolean callerIsStrict() {
        return caller != null && caller.routine.strictTypes;
    }

    public Instruction instruction() {
        return routine.instructions[pc];
    }

    public PhpString file() {
        return function.header().file();
    }

    public int line() {
        return instruction().line;
    }

    /** Lists what this frame and its pending calls hold. */
    public void listEdges(Edges edges) {
        listOwnEdges(edges);
        for (Frame call = pendingCall; call != null; call = call.caller) {
            call.listOwnEdges(edges);
        }
    }

    /** Lists what a builtin's frame holds. As in zend_unfinished_execution_gc_ex, the collector sees no argument. */
    void listAsSuspendedBuiltin(Edges edges) {
        for (int position = 0; position < Math.max(argumentCount, routine.parameterSlots); position++) {
            if (argument(position) != null) {
                edges.addUntraced(Edges.Kind.ARGUMENT, null, position, argument(position));
            }
        }
        if (extraNamed != null) {
            edges.addUntraced(Edges.Kind.ARGUMENT, null, argumentCount, extraNamed);
        }
        if (builtinView != null) {
            builtinView.listHeld(edges);
        }
        listObjects(edges);
    }

    /** Lists how far a parked frame has come: its instruction, its uncounted values and the places of its loops. */
    public void listProgress(Edges edges) {
        edges.addState(pc);
        for (int slot = 0; slot < routine.firstLiteral; slot++) {
            edges.addState(values[slot] != null);
            if (values[slot] != null && !values[slot].isCounted()) {
                edges.addState(valueAt(slot));
            } else if (cursors != null && cursors[slot] != null) {
                edges.addState(cursors[slot].position());
            } else if (slot >= routine.variableCount && values[slot] instanceof PhpArray) {
                edges.addState(numbers[slot]);
            }
        }
    }

    private void listOwnEdges(Edges edges) {
        if (edges instanceof FrameEdges byFrame) {
            byFrame.within(this, () -> listValues(edges));
        } else {
            listValues(edges);
        }
    }

    private void listValues(Edges edges) {
        for (int slot = 0; slot < routine.firstLiteral; slot++) {
            if (values[slot] != null && values[slot].isCounted()) {
                boolean named = slot < routine.variableCount;
                Edges.Kind kind = named ? Edges.Kind.VARIABLE : Edges.Kind.TEMPORARY;
                edges.add(kind, named ? routine.variableName(slot) : null, slot, values[slot]);
            }
        }
        for (int position = routine.parameterSlots; position < argumentCount; position++) {
            if (argument(position) != null) {
                edges.add(Edges.Kind.ARGUMENT, null, position, argument(position));
            }
        }
        if (extraNamed != null) {
            edges.addTable(Edges.Kind.ARGUMENT, null, extraNamed);
        }
        if (symbolTable != null && !routine.isScript) {
            edges.addTable(Edges.Kind.SYMBOL_TABLE, null, symbolTable);
        }
        listObjects(edges);
    }

    private void listObjects(Edges edges) {
        if (has(OWNS_THIS)) {
            edges.addIfSet(Edges.Kind.THIS, null, self);
        }
        edges.addIfSet(Edges.Kind.INTERNAL, CLOSURE, closure);
    }
}
