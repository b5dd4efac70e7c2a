package zvalbook.vm.jit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.opcodes.OpcodeEntries;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * A run of instructions that only read, followed by at most one that has an effect. Its temporaries stay in the JVM's
 * locals and take no counts, which nothing could notice. All its guards come before the effect, so when one fails the
 * interpreter can take over at the group's start.
 */
final class Group {
    final Assembler code;
    final Flow flow;
    final Feedback feedback;
    final Vm vm;
    final PhpFunction function;
    final Routine routine;
    final Storage storage;
    final Term pending;

    /** The calls whose frames have not been made yet, the outermost first. */
    final Deque<PlannedCall> calls = new ArrayDeque<>();

    private final Map<Integer, LocalValue> temporaries = new LinkedHashMap<>();
    /** The temporaries in the frame that have been read, and that may be strings which are yet to be freed. */
    private final List<Integer> spent = new ArrayList<>();

    private final int firstLocal;
    private int spentBeforeLast;
    private @Nullable Instruction first;
    private @Nullable Instruction last;

    Group(Assembler code, Flow flow, Storage storage, Vm vm, PhpFunction function, Routine routine) {
        this.code = code;
        this.flow = flow;
        this.storage = storage;
        this.vm = vm;
        this.function = function;
        this.routine = routine;
        feedback = RoutineCode.of(routine).feedback;
        pending = Term.of(vm.pending());
        firstLocal = code.localCount();
    }

    /** Makes an instruction a member. Nothing may be emitted for it before. */
    void add(Instruction op) {
        first = first == null ? op : first;
        spentBeforeLast = op == last ? spentBeforeLast : spent.size();
        last = op;
        flow.begin(op, first);
    }

    TypedOperand first(Instruction op) {
        return operand(op, 0, op.op1, op.kind1);
    }

    TypedOperand second(Instruction op) {
        return operand(op, 1, op.op2, op.kind2);
    }

    TypedOperand data(Instruction op) {
        return operand(op, 2, op.data, op.dataKind);
    }

    private TypedOperand operand(Instruction op, int position, int slot, OperandKind kind) {
        LocalValue held = temporaries.get(slot);
        int types = feedback.operandTypes(op, position);
        if (kind == OperandKind.CONST) {
            types = Feedback.DIRECT | routine.literalAt(slot).type().bit();
        } else if (held instanceof LocalValue.Int || held instanceof LocalValue.Real) {
            types = Feedback.DIRECT | (held instanceof LocalValue.Int ? TypeSets.LONG : TypeSets.DOUBLE);
        } else if (held instanceof LocalValue.Zval zval
                && TypeSets.of(zval.raw().type()) != 0) {
            types = Feedback.DIRECT | TypeSets.of(zval.raw().type());
        } else if (held instanceof LocalValue.Truth) {
            types = Feedback.DIRECT | TypeSets.BOOL;
        }
        return new TypedOperand(slot, kind, types);
    }

    /** Whether it can be stored somewhere, which takes over the count of a temporary in the frame. */
    boolean canMove(TypedOperand operand, int allowed) {
        if (operand.isUnused()
                || !operand.isWithin(allowed)
                || temporaries.get(operand.slot()) instanceof LocalValue.Place) {
            return false;
        }
        return operand.kind() == OperandKind.CV || !operand.mayBe(TypeSets.REFERENCE | TypeSets.INDIRECT);
    }

    /** Whether it can be used up without an effect, as an array or an object in a temporary of the frame cannot. */
    boolean canRead(TypedOperand operand, int allowed) {
        LocalValue held = temporaries.get(operand.slot());
        boolean owned = held == null ? isOwner(operand) : held.isOwned();
        return canMove(operand, owned ? allowed & (TypeSets.SCALAR | TypeSets.STRING) : allowed);
    }

    /** Whether an operand's slot has a count that its use must take over. Pure code counts nothing. */
    private boolean isOwner(TypedOperand operand) {
        return operand.kind().isTemporary() && storage.hasFrame();
    }

    /** Uses up an operand whose type the caller will guard. */
    LocalValue take(TypedOperand operand) {
        return spend(fetch(operand), operand);
    }

    /** The first half of an operand that is not used up. */
    Term peek(TypedOperand operand) {
        LocalValue held = temporaries.get(operand.slot());
        return held != null ? held.raw() : fetch(operand).raw();
    }

    private LocalValue spend(LocalValue held, TypedOperand operand) {
        if (held instanceof LocalValue.Zval zval
                && zval.ownedSlot() != Instruction.NO_SLOT
                && operand.mayBe(TypeSets.STRING)) {
            spent.add(zval.ownedSlot());
        }
        return held;
    }

    private LocalValue fetch(TypedOperand operand) {
        LocalValue held = temporaries.remove(operand.slot());
        if (held != null) {
            return held;
        }
        int slot = operand.slot();
        if (operand.kind() == OperandKind.CONST) {
            return constant(routine.literalAt(slot));
        }
        if (operand.mayBe(TypeSets.REFERENCE)) {
            Term raw = code.keep(ShortcutsTerms.rawIn(Assembler.FRAME, Term.of(slot)));
            return new LocalValue.Zval(
                    raw, ShortcutsTerms.bitsIn(Assembler.FRAME, Term.of(slot)), false, Instruction.NO_SLOT);
        }
        int owned = isOwner(operand) ? slot : Instruction.NO_SLOT;
        LocalValue.Place place = storage.at(slot);
        return new LocalValue.Zval(code.copy(place.raw()), place.bits(), false, owned);
    }

    static LocalValue constant(Value value) {
        if (value instanceof PhpInt number) {
            return new LocalValue.Int(Term.of(number.value()));
        }
        return value instanceof PhpFloat number
                ? new LocalValue.Real(Term.of(number.value()))
                : new LocalValue.Zval(Term.of(value), Term.of(0L));
    }

    /** Uses up an operand for which {@link #canMove} holds, as a defined value, and as a bare number if it can be one. */
    LocalValue takeValue(TypedOperand operand) {
        return narrow(fetch(operand), operand);
    }

    /** The defined value in an element or a property, which has had these types so far. */
    LocalValue load(LocalValue.Place place, int types) {
        TypedOperand seen = new TypedOperand(Instruction.NO_SLOT, OperandKind.CV, types);
        if (!seen.mayBe(TypeSets.REFERENCE)
                && (seen.isWithin(TypeSets.LONG)
                        || seen.isWithin(TypeSets.DOUBLE)
                        || TypeSets.classOf(types) != null)) {
            return narrow(new LocalValue.Zval(place.raw(), place.bits(), false, Instruction.NO_SLOT), seen);
        }
        Term raw = code.keep(ShortcutsTerms.rawAt(place.owner(), place.index()));
        guard(raw.same(Assembler.NULL).not());
        return new LocalValue.Zval(raw, ShortcutsTerms.bitsAt(place.owner(), place.index()));
    }

    private LocalValue narrow(LocalValue held, TypedOperand operand) {
        if (operand.isWithin(TypeSets.LONG)) {
            return new LocalValue.Int(asLong(held));
        }
        if (operand.isWithin(TypeSets.DOUBLE)) {
            return new LocalValue.Real(asDouble(held, operand));
        }
        if (held instanceof LocalValue.Zval zval && !zval.isPlain()) {
            Class<?> kind = TypeSets.classOf(operand.types());
            if (kind != null) {
                return new LocalValue.Zval(as(zval.raw(), kind), Term.of(0L), true, zval.ownedSlot());
            }
            guard(ShortcutsTerms.isPlain(zval.raw()));
            return new LocalValue.Zval(zval.raw(), zval.bits(), true, zval.ownedSlot());
        }
        return held;
    }

    /** As {@link #takeValue}, for an operand for which {@link #canRead} holds. */
    LocalValue read(TypedOperand operand) {
        LocalValue held = takeValue(operand);
        if (held instanceof LocalValue.Zval zval && zval.ownedSlot() != Instruction.NO_SLOT) {
            guard(
                    operand.mayBe(TypeSets.STRING)
                            ? ShortcutsTerms.isStringOrScalar(zval.raw())
                            : ValueTerms.isCounted(zval.raw()).not());
            spend(zval, operand);
            return new LocalValue.Zval(zval.raw(), zval.bits());
        }
        return held;
    }

    /** Ends the use of an argument that is a string or has no count, in a call that has no frame to take it. */
    void useUp(LocalValue argument) {
        if (argument instanceof LocalValue.Zval zval && zval.isOwned()) {
            guard(ShortcutsTerms.isStringOrScalar(zval.raw()));
            spent.add(zval.ownedSlot());
        }
    }

    Term asLong(LocalValue held) {
        if (!(held instanceof LocalValue.Int)) {
            guard(held.raw().same(LocalValue.LONG_TAG));
            return code.copy(held.bits());
        }
        return held.bits();
    }

    /** A number of either type as a float. */
    Term asDouble(LocalValue held, TypedOperand operand) {
        if (held instanceof LocalValue.Real real) {
            return real.value();
        }
        if (operand.isWithin(TypeSets.LONG)) {
            return code.keep(Term.operation(Opcodes.L2D, double.class, asLong(held)));
        }
        if (operand.isWithin(TypeSets.DOUBLE)) {
            guard(held.raw().same(LocalValue.DOUBLE_TAG));
            return code.keep(DoubleTerms.longBitsToDouble(held.bits()));
        }
        guard(TagTerms.marksNumber(held.raw()));
        return code.keep(ShortcutsTerms.numberOf(held.raw(), held.bits()));
    }

    Term as(Term raw, Class<?> kind) {
        Term kept = code.keep(raw);
        if (kept.type() == kind) {
            return kept;
        }
        guard(kept.is(kind));
        return code.keep(new Term.Cast(kept, kind));
    }

    void guard(Term condition) {
        flow.guard(condition);
    }

    /** Guards that an instruction still has what it had looked up. Declaring a name again empties the caches. */
    void guardCache(Instruction op) {
        guard(InstructionTerms.cache(Term.of(op)).same(Term.of(op.cache)));
    }

    /** Guards the scope of code that can run in more than one. */
    void guardScope(@Nullable PhpClass scope) {
        if (!function.hasOneScope()) {
            guard(scope().same(scope == null ? Assembler.NULL : Term.of(scope)));
        }
    }

    Term scope() {
        if (function.hasOneScope()) {
            return function.scope() == null ? Assembler.NULL : Term.of(function.scope());
        }
        return PhpFunctionTerms.scope(storage.function());
    }

    /** What is left of a release where nothing is counted. See {@link PureCode}. */
    Term suspectQuietly(Term raw) {
        return CycleCollectorTerms.suspectQuietly(Term.of(vm.heap().collector()), raw);
    }

    /** Guards that no uncounted temporary holds a block that is about to change. In PHP its count would force a copy. */
    void guardNotHeld(Term block) {
        List<LocalValue> all = new ArrayList<>(temporaries.values());
        for (PlannedCall call : calls) {
            all.addAll(call.arguments());
        }
        for (LocalValue held : all) {
            if (held instanceof LocalValue.Zval zval) {
                guard(zval.raw().same(block).not());
            }
        }
    }

    void setResult(Instruction op, LocalValue result) {
        if (op.result != Instruction.NO_SLOT) {
            temporaries.put(op.result, result);
        }
    }

    @Nullable
    LocalValue held(int slot) {
        return temporaries.get(slot);
    }

    /** Reads the second half now, before an effect can change it. */
    LocalValue pin(LocalValue held) {
        if (held instanceof LocalValue.Zval zval) {
            return new LocalValue.Zval(
                    zval.raw(),
                    zval.bits() instanceof Term.Constant ? zval.bits() : code.copy(zval.bits()),
                    zval.isPlain(),
                    zval.ownedSlot());
        }
        return held instanceof LocalValue.Truth ? new LocalValue.Zval(code.keep(held.raw()), held.bits()) : held;
    }

    /** Takes the count that storing a value needs. */
    void own(LocalValue held) {
        if (held instanceof LocalValue.Zval zval && storage.hasFrame()) {
            if (zval.ownedSlot() != Instruction.NO_SLOT) {
                code.assign(storage.at(zval.ownedSlot()).raw(), Assembler.NULL);
            } else if (!(zval.raw() instanceof Term.Constant constant) || ((Value) constant.value()).isCounted()) {
                code.run(ValueTerms.countUp(zval.raw()));
            }
        }
    }

    /** Stores into a temporary. */
    void store(int slot, LocalValue held) {
        if (held instanceof LocalValue.Place place) {
            code.run(ShortcutsTerms.point(Assembler.FRAME, Term.of(slot), place.owner(), place.index()));
        } else {
            own(held);
            storage.set(storage.at(slot), held);
        }
    }

    /** Stores an argument in the frame of a call. */
    void pass(Term call, int position, LocalValue held) {
        own(held);
        storage.set(LocalValue.Place.in(call, Term.of(position)), held);
    }

    /** Ends the guards, and puts into the frame what is still held. */
    void commit() {
        free(spent.subList(0, spentBeforeLast));
        spentBeforeLast = 0;
        for (Map.Entry<Integer, LocalValue> temporary : temporaries.entrySet()) {
            store(temporary.getKey(), temporary.getValue());
        }
        for (PlannedCall call : calls) {
            code.run(ShortcutsTerms.push(Assembler.FRAME, call.begin(this)));
        }
        temporaries.clear();
        calls.clear();
        first = null;
    }

    /** Frees the strings that the last instruction of a committed group has used. No PHP code can notice when. */
    void freeSpent() {
        if (first == null) {
            free(spent);
        }
    }

    private void free(List<Integer> slots) {
        for (int slot : slots) {
            code.run(ShortcutsTerms.free(Assembler.FRAME, Term.of(slot)));
        }
        slots.clear();
    }

    /** Lets a new group have the locals of the last. */
    void recycleLocals() {
        if (first == null) {
            code.dropLocalsFrom(firstLocal);
        }
    }

    /** Tells the frame which instruction is running, before anything that can fail or run PHP code. */
    void locate(Instruction op) {
        if (storage.hasFrame()) {
            code.assign(FrameTerms.pc(Assembler.FRAME), Term.of(op.index));
        }
    }

    /** Runs an instruction by its handler, and gives the next. */
    static Term handler(Instruction op) {
        return Term.staticCall(
                OpcodeEntries.class,
                op.opcode.name(),
                Instruction.class,
                List.of(Frame.class, Instruction.class),
                List.of(Assembler.FRAME, Term.of(op)));
    }

    /** Throws an exception that a destructor has left. */
    void checkPending() {
        code.run(PendingTerms.check(pending));
    }

    /** The same after a call, when all state is in the frames and the interpreter could take over. */
    void checkPendingAfter(Instruction call) {
        code.run(PendingTerms.checkAfter(pending, Assembler.FRAME, Term.of(call.index)));
    }
}
