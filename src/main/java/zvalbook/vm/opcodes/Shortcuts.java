package zvalbook.vm.opcodes;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Container;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.opcodes.control.CallOps;
import zvalbook.vm.opcodes.control.GeneratorOps;
import zvalbook.vm.opcodes.control.MethodSite;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.types.Assignment;

/** The steps from which compiled code is put together. Each is small, so that HotSpot inlines it. */
public final class Shortcuts {
    private static final double EXACT_LIMIT = 0x1p53;

    private static final int POINTERS = Type.REFERENCE.bit() | Type.INDIRECT.bit();

    private Shortcuts() {}

    public static int moveTo(Frame f, Instruction next) {
        f.pc = next.index;
        return next.index;
    }

    // Numbers.

    public static double numberOf(Value raw, long bits) {
        return raw == Tag.LONG ? (double) bits : Double.longBitsToDouble(bits);
    }

    public static boolean isPlainShift(long distance) {
        return distance >= 0 && distance < Long.SIZE;
    }

    public static boolean isExactAsLong(double value) {
        return Math.abs(value) < EXACT_LIMIT;
    }

    public static Value quotientTag(boolean exact) {
        return exact ? Tag.LONG : Tag.DOUBLE;
    }

    public static long quotientBits(boolean exact, long dividend, long divisor) {
        return exact ? dividend / divisor : Double.doubleToRawLongBits((double) dividend / (double) divisor);
    }

    // Looking at values.

    public static boolean isPlain(@Nullable Value raw) {
        return raw != null && !raw.isOneOf(POINTERS);
    }

    public static boolean isBoolean(@Nullable Value raw) {
        return raw == Tag.TRUE || raw == Tag.FALSE;
    }

    public static boolean isSet(@Nullable Value raw) {
        return raw != null && raw != Tag.NULL;
    }

    /** Of anything but a float. */
    public static boolean isEmpty(@Nullable Value raw, long bits) {
        return raw == null || !isTrue(raw, bits);
    }

    /** Of anything but a float. */
    public static boolean isTrue(Value raw, long bits) {
        return raw == Tag.LONG ? bits != 0 : Conversion.toBool(raw);
    }

    /** The first half of a zval, behind any reference. */
    public static @Nullable Value rawIn(Slots owner, int index) {
        Value raw = Slots.read(owner, index);
        return raw instanceof Ref ref ? ref.raw() : raw;
    }

    public static long bitsIn(Slots owner, int index) {
        return Slots.read(owner, index) instanceof Ref ref ? ref.bits() : owner.bitsAt(index);
    }

    /** As {@link #rawIn}, without a call through the interface. */
    public static @Nullable Value rawAt(Container owner, int index) {
        Value raw = owner.rawAt(index);
        return raw instanceof Ref ref ? ref.raw() : raw;
    }

    public static long bitsAt(Container owner, int index) {
        return owner.rawAt(index) instanceof Ref ref ? ref.bits() : owner.bitsAt(index);
    }

    public static Value rawOrNull(PhpArray array, int position) {
        return position == PhpArray.NONE ? Tag.NULL : rawAt(array, position);
    }

    public static long bitsOrZero(PhpArray array, int position) {
        return position == PhpArray.NONE ? 0 : bitsAt(array, position);
    }

    public static boolean hasOffset(PhpString string, long offset) {
        return offset >= 0 && offset < string.length();
    }

    public static PhpString byteAt(PhpString string, long offset) {
        return PhpString.ofByte(string.byteAt((int) offset));
    }

    // Arrays.

    public static boolean isKey(@Nullable Value raw) {
        return raw == Tag.LONG || raw instanceof PhpString;
    }

    public static Value rawKeyAt(PhpArray array, int position) {
        PhpString name = array.nameAt(position);
        return name == null ? Tag.LONG : name;
    }

    public static int findIndex(PhpArray array, long index) {
        return array.find(index);
    }

    public static int findName(PhpArray array, PhpString name) {
        return ArrayKeys.mayBeIndex(name) ? array.find(ArrayKeys.normalize(name)) : array.find(name);
    }

    public static int findKey(PhpArray array, Value raw, long bits) {
        return raw == Tag.LONG ? array.find(bits) : findName(array, (PhpString) raw);
    }

    public static int claimIndex(PhpArray array, long index) {
        return array.findOrAdd(index);
    }

    public static int claimKey(PhpArray array, Value raw, long bits) {
        return raw == Tag.LONG ? array.findOrAdd(bits) : claimName(array, (PhpString) raw);
    }

    private static int claimName(PhpArray array, PhpString name) {
        return ArrayKeys.mayBeIndex(name) ? array.findOrAdd(ArrayKeys.normalize(name)) : array.findOrAdd(name);
    }

    public static boolean hasNextIndex(PhpArray array) {
        return array.nextIndex() != Long.MAX_VALUE;
    }

    /** Assigns an owned value to an element. */
    public static void storeAt(Frame f, PhpArray array, int position, Value raw, long bits, boolean isTemporary) {
        Value old = array.rawAt(position);
        if (isCounted(old)) {
            replaceCounted(f, array, position, raw, bits, isTemporary);
        } else {
            array.setRawAt(position, raw, bits);
        }
    }

    private static void replaceCounted(
            Frame f, PhpArray array, int position, Value raw, long bits, boolean isTemporary) {
        Value old = array.rawAt(position);
        if (old instanceof Ref ref) {
            if (isTemporary) {
                Assignment.offerTemporary(f.heap, ref, raw);
            }
            Assignment.store(f.vm, ref, Tag.box(raw, bits), f.isStrict());
            f.vm.pending().check();
        } else {
            array.setRawAt(position, raw, bits);
            release(f, old);
        }
    }

    /** Stores an owned value in an array literal, in place of any that an earlier element has put there. */
    public static void putName(Frame f, PhpArray array, PhpString name, Value raw, long bits) {
        int position = array.findOrAdd(name);
        Value old = array.rawAt(position);
        array.setRawAt(position, raw, bits);
        if (old.isCounted()) {
            release(f, old);
        }
    }

    public static boolean isCounted(@Nullable Value raw) {
        return raw != null && raw.isCounted();
    }

    public static void release(Frame f, Value old) {
        f.heap.release(old);
        f.vm.pending().check();
    }

    public static void point(Frame f, int slot, Slots owner, int index) {
        f.values[slot] = new Indirect(owner, index);
    }

    /** Ends the use of a temporary that is a string or has no count. */
    public static void free(Frame f, int slot) {
        f.free(slot, OperandKind.TMP);
    }

    public static boolean isStringOrScalar(Value raw) {
        return raw instanceof PhpString || !raw.isCounted();
    }

    // Objects.

    public static boolean isInstance(@Nullable Value raw, PhpClass type) {
        return raw instanceof PhpObject object && PhpClass.of(object).isA(type);
    }

    /** Whether an instruction has found a method for the object's class, and that is the one expected. */
    public static boolean leadsTo(Instruction op, PhpObject object, @Nullable PhpClass scope, PhpFunction method) {
        return MethodSite.methodAt(op, PhpClass.of(object), scope) == method;
    }

    /** Whether a property can be given a value with no more ado. */
    public static boolean mayReplace(PhpObject object, @Nullable Value old, boolean writable) {
        return old == null ? PropertySite.mayInitialize(object) : writable && !(old instanceof Ref);
    }

    // Calls.

    public static void push(Frame f, Frame call) {
        CallOps.push(f, call);
    }

    /** self:: and parent:: pass on what static means. */
    public static PhpClass forwarded(@Nullable PhpClass running, PhpClass named) {
        return running != null ? running : named;
    }

    public static boolean takesValue(Frame call, int position) {
        return call.routine.takesValue(position);
    }

    /** Whether the fetches of the next argument are reads. */
    public static boolean fetchesValue(Frame call) {
        return !call.has(Frame.SEND_BY_REF);
    }

    public static boolean hasOnlySlots(Frame call) {
        return call.argumentCount <= call.routine.parameterSlots && call.extraNamed == null && call.closure == null;
    }

    /** Takes the innermost pending call, which is about to be made. */
    public static Frame popCall(Frame f, Instruction op) {
        Frame call = f.pendingCall;
        if (call.function.isWatched()) {
            AttributeWarnings.onCall(f.vm, call.function, op.result != Instruction.NO_SLOT);
        }
        f.pendingCall = call.caller;
        return call;
    }

    public static void callBuiltin(Frame f, Instruction op, Frame call) {
        CallOps.callBuiltin(f, op, call);
    }

    public static void enter(Frame f, Frame call, int resultSlot) {
        call.caller = f;
        call.resultSlot = resultSlot;
        f.stack.top = call;
    }

    /** Whether a value plainly has a declared type, or is of a class that has been let through before. */
    public static boolean isAccepted(@Nullable Value raw, int types, Instruction op, DeclaredType type) {
        return raw != null
                && (raw.isOneOf(types)
                        || (raw instanceof PhpObject object
                                && (op.cache == object.layout()
                                        || PhpClass.of(object).isKnownToBe(type))));
    }

    public static int suspend(Frame f, Instruction op) {
        GeneratorOps.suspend(f, op);
        f.stack.result.setRawAt(0, Tag.NULL, 0);
        return Exit.FINISHED;
    }
}
