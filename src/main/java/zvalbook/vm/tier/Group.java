package zvalbook.vm.tier;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.calls.PhpFunction;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.frames.Routine;

/**
 * A run of instructions that only read, followed by at most one that has an effect. Its temporaries stay in the JVM's
 * locals and take no counts, which nothing could notice. All its guards come before the effect, so when one fails the
 * interpreter can run the whole group from its start.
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

    private final Map<Integer, Held> temporaries = new LinkedHashMap<>();
    /** The temporaries in the frame that have been read, and that may be strings which are yet to be freed. */
    private final List<Integer> spent = new ArrayList<>();

    private final int firstLocal;
    private int spentBeforeLast;
    private boolean hasCall;
    private @Nullable Instruction first;
    private @Nullable Instruction last;
    private @Nullable Label miss;

    Group(Assembler code, Flow flow, Storage storage, Vm vm, PhpFunction function, Routine routine) {
        this.code = code;
        this.flow = flow;
        this.storage = storage;
        this.vm = vm;
        this.function = function;
        this.routine = routine;
        feedback = routine.compiled.feedback;
        pending = Term.of(vm.pending());
        firstLocal = code.localCount();
    }

    /** Makes an instruction a member. Nothing may be emitted for it before. */
    void add(Instruction op) {
        first = first == null ? op : first;
        spentBeforeLast = op == last ? spentBeforeLast : spent.size();
        last = op;
    }

    Operand first(Instruction op) {
        return operand(op, 0, op.op1, op.kind1);
    }

    Operand second(Instruction op) {
        return operand(op, 1, op.op2, op.kind2);
    }

    Operand data(Instruction op) {
        return operand(op, 2, op.data, op.dataKind);
    }

    private Operand operand(Instruction op, int position, int slot, OperandKind kind) {
        Held held = temporaries.get(slot);
        int types = feedback.operandTypes(op, position);
        if (kind == OperandKind.CONST) {
            types = Feedback.DIRECT | routine.literalAt(slot).type().bit();
        } else if (held instanceof Held.Int || held instanceof Held.Real) {
            types = Feedback.DIRECT | (held instanceof Held.Int ? Types.LONG : Types.DOUBLE);
        } else if (held instanceof Held.Zval zval && Types.of(zval.raw().type()) != 0) {
            types = Feedback.DIRECT | Types.of(zval.raw().type());
        } else if (held instanceof Held.Truth) {
            types = Feedback.DIRECT | Types.BOOL;
        }
        return new Operand(slot, kind, types);
    }

    /** Whether it can be stored somewhere, which takes over the count of a temporary in the frame. */
    boolean canMove(Operand operand, int allowed) {
        if (operand.isUnused() || !operand.isWithin(allowed) || temporaries.get(operand.slot()) instanceof Held.Place) {
            return false;
        }
        return operand.kind() == OperandKind.CV || !operand.mayBe(Types.REFERENCE | Types.INDIRECT);
    }

    /** Whether it can be used up without an effect, as an array or an object in a temporary of the frame cannot. */
    boolean canRead(Operand operand, int allowed) {
        Held held = temporaries.get(operand.slot());
        boolean owned = held == null
                ? operand.kind().isTemporary()
                : held instanceof Held.Zval zval && zval.ownedSlot() != Instruction.NO_SLOT;
        return canMove(operand, owned ? allowed & (Types.SCALAR | Types.STRING) : allowed);
    }

    /** Uses up an operand whose type the caller will guard. */
    Held take(Operand operand) {
        return spend(fetch(operand), operand);
    }

    /** The first half of an operand that is not used up. */
    Term peek(Operand operand) {
        Held held = temporaries.get(operand.slot());
        return held != null ? held.raw() : fetch(operand).raw();
    }

    private Held spend(Held held, Operand operand) {
        if (held instanceof Held.Zval zval && zval.ownedSlot() != Instruction.NO_SLOT && operand.mayBe(Types.STRING)) {
            spent.add(zval.ownedSlot());
        }
        return held;
    }

    private Held fetch(Operand operand) {
        Held held = temporaries.remove(operand.slot());
        if (held != null) {
            return held;
        }
        int slot = operand.slot();
        if (operand.kind() == OperandKind.CONST) {
            return constant(routine.literalAt(slot));
        }
        if (operand.mayBe(Types.REFERENCE)) {
            Term raw = code.keep(Term.shortcut("rawIn", Assembler.FRAME, Term.of(slot)));
            return new Held.Zval(
                    raw, Term.shortcut("bitsIn", Assembler.FRAME, Term.of(slot)), false, Instruction.NO_SLOT);
        }
        int owned = operand.kind().isTemporary() ? slot : Instruction.NO_SLOT;
        Held.Place place = storage.at(slot);
        return new Held.Zval(code.copy(place.raw()), place.bits(), false, owned);
    }

    static Held constant(Value value) {
        if (value instanceof PhpInt number) {
            return new Held.Int(Term.of(number.value()));
        }
        return value instanceof PhpFloat number
                ? new Held.Real(Term.of(number.value()))
                : new Held.Zval(Term.of(value), Term.of(0L));
    }

    /** Uses up an operand for which {@link #canMove} holds, as a defined value, and as a bare number if it can be one. */
    Held takeValue(Operand operand) {
        return narrow(fetch(operand), operand);
    }

    /** The defined value in an element or a property, which has had these types so far. */
    Held load(Held.Place place, int types) {
        Operand seen = new Operand(Instruction.NO_SLOT, OperandKind.CV, types);
        if (!seen.mayBe(Types.REFERENCE)
                && (seen.isWithin(Types.LONG) || seen.isWithin(Types.DOUBLE) || Types.classOf(types) != null)) {
            return narrow(new Held.Zval(place.raw(), place.bits(), false, Instruction.NO_SLOT), seen);
        }
        Term raw = code.keep(Term.shortcut("rawAt", place.owner(), place.index()));
        guard(raw.same(Assembler.NULL).not());
        return new Held.Zval(raw, Term.shortcut("bitsAt", place.owner(), place.index()));
    }

    private Held narrow(Held held, Operand operand) {
        if (operand.isWithin(Types.LONG)) {
            return new Held.Int(asLong(held));
        }
        if (operand.isWithin(Types.DOUBLE)) {
            return new Held.Real(asDouble(held, operand));
        }
        if (held instanceof Held.Zval zval && !zval.isPlain()) {
            Class<?> kind = Types.classOf(operand.types());
            if (kind != null) {
                return new Held.Zval(as(zval.raw(), kind), Term.of(0L), true, zval.ownedSlot());
            }
            guard(Term.shortcut("isPlain", zval.raw()));
            return new Held.Zval(zval.raw(), zval.bits(), true, zval.ownedSlot());
        }
        return held;
    }

    /** As {@link #takeValue}, for an operand for which {@link #canRead} holds. */
    Held read(Operand operand) {
        Held held = takeValue(operand);
        if (held instanceof Held.Zval zval && zval.ownedSlot() != Instruction.NO_SLOT) {
            guard(
                    operand.mayBe(Types.STRING)
                            ? Term.shortcut("isStringOrScalar", zval.raw())
                            : zval.raw().invoke("isCounted").not());
            spend(zval, operand);
            return new Held.Zval(zval.raw(), zval.bits());
        }
        return held;
    }

    Term asLong(Held held) {
        if (!(held instanceof Held.Int)) {
            guard(held.raw().same(Held.LONG_TAG));
            return code.copy(held.bits());
        }
        return held.bits();
    }

    /** A number of either type as a float. */
    Term asDouble(Held held, Operand operand) {
        if (held instanceof Held.Real real) {
            return real.value();
        }
        if (operand.isWithin(Types.LONG)) {
            return code.keep(Term.operation(Opcodes.L2D, double.class, asLong(held)));
        }
        if (operand.isWithin(Types.DOUBLE)) {
            guard(held.raw().same(Held.DOUBLE_TAG));
            return code.keep(Term.call(Double.class, "longBitsToDouble", held.bits()));
        }
        guard(Term.call(Tag.class, "marksNumber", held.raw()));
        return code.keep(Term.shortcut("numberOf", held.raw(), held.bits()));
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
        miss = miss == null ? new Label() : miss;
        code.jumpUnless(condition, miss);
    }

    /** Guards that an instruction still has what it had looked up. Declaring a name again empties the caches. */
    void guardCache(Instruction op) {
        guard(Term.of(op).field("cache").same(Term.of(op.cache)));
    }

    /** Guards the scope of code that can run in more than one. */
    void guardScope(@Nullable PhpClass scope) {
        if (!function.hasOneScope()) {
            guard(Assembler.FRAME.invoke("scope").same(scope == null ? Assembler.NULL : Term.of(scope)));
        }
    }

    /** Guards that no temporary has a block that is about to be changed, since its count would have forced a copy. */
    void guardNotHeld(Term block) {
        List<Held> all = new ArrayList<>(temporaries.values());
        for (PlannedCall call : calls) {
            all.addAll(call.arguments());
        }
        for (Held held : all) {
            if (held instanceof Held.Zval zval) {
                guard(zval.raw().same(block).not());
            }
        }
    }

    void setResult(Instruction op, Held result) {
        if (op.result != Instruction.NO_SLOT) {
            temporaries.put(op.result, result);
        }
    }

    @Nullable
    Held held(int slot) {
        return temporaries.get(slot);
    }

    /** Reads the second half now, before an effect can change it. */
    Held pin(Held held) {
        if (held instanceof Held.Zval zval) {
            return new Held.Zval(
                    zval.raw(),
                    zval.bits() instanceof Term.Constant ? zval.bits() : code.copy(zval.bits()),
                    zval.isPlain(),
                    zval.ownedSlot());
        }
        return held instanceof Held.Truth ? new Held.Zval(code.keep(held.raw()), held.bits()) : held;
    }

    /** Takes the count that storing a value needs. */
    void own(Held held) {
        if (held instanceof Held.Zval zval) {
            if (zval.ownedSlot() != Instruction.NO_SLOT) {
                code.assign(storage.at(zval.ownedSlot()).raw(), Assembler.NULL);
            } else if (!(zval.raw() instanceof Term.Constant constant) || ((Value) constant.value()).isCounted()) {
                code.run(zval.raw().invoke("countUp"));
            }
        }
    }

    /** Stores into a temporary. */
    void store(int slot, Held held) {
        if (held instanceof Held.Place place) {
            code.run(Term.shortcut("point", Assembler.FRAME, Term.of(slot), place.owner(), place.index()));
        } else {
            own(held);
            storage.set(storage.at(slot), held);
        }
    }

    /** Stores an argument in the frame of a call. */
    void pass(Term call, int position, Held held) {
        own(held);
        storage.set(Held.Place.in(call, Term.of(position)), held);
    }

    /** Ends the guards, and puts into the frame what is still held. If a guard fails, the group is replayed. */
    void commit() {
        if (miss != null && hasCall) {
            flow.giveUpOnMiss(miss, first);
        } else if (miss != null) {
            flow.replayOnMiss(miss, first, last);
        }
        flush();
    }

    /** Notes that the group has a call or a return, which only the interpreter's loop can replay. */
    void markCall() {
        hasCall = true;
    }

    void commitTransfer() {
        markCall();
        commit();
    }

    private void flush() {
        free(spent.subList(0, spentBeforeLast));
        spentBeforeLast = 0;
        for (Map.Entry<Integer, Held> temporary : temporaries.entrySet()) {
            store(temporary.getKey(), temporary.getValue());
        }
        for (PlannedCall call : calls) {
            code.run(Term.shortcut("push", Assembler.FRAME, call.begin(this)));
        }
        temporaries.clear();
        calls.clear();
        first = null;
        miss = null;
        hasCall = false;
    }

    /** Frees the strings that the last instruction of a committed group has used. No PHP code can notice when. */
    void freeSpent() {
        if (first == null) {
            free(spent);
        }
    }

    private void free(List<Integer> slots) {
        for (int slot : slots) {
            code.run(Term.shortcut("free", Assembler.FRAME, Term.of(slot)));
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
            code.assign(Assembler.FRAME.field("pc"), Term.of(op.index));
        }
    }

    /** Throws an exception that a destructor has left. */
    void checkPending() {
        code.run(pending.invoke("check"));
    }
}
