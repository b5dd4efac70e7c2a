package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.opcodes.data.ReferenceOps;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.HookedIterator;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.objects.PropertyTables;
import zvalbook.vm.runtime.types.Assignment;

/**
 * foreach. By value over an array, the loop's slot holds a count on that array with the position beside it, so a write
 * to the variable separates and the loop goes on over the original. By reference, and over an object's properties, a
 * cursor follows the live table.
 */
public final class LoopOps {
    private LoopOps() {}

    public static Instruction reset(Frame f, Instruction op) {
        Value subject = f.read(op.op1);
        if (subject instanceof PhpArray) {
            f.setRawAt(op.result, f.take(op.op1, op.kind1), 0);
            return op.next;
        }
        return resetOther(f, op, subject, false);
    }

    public static Instruction resetByReference(Frame f, Instruction op) {
        Indirect place = Operands.place(f, op.op1);
        Value subject = f.values[op.op1] == null
                ? f.warnUndefined(op.op1)
                : place.target().get();
        if (!(subject instanceof PhpArray)) {
            return resetOther(f, op, subject, true);
        }
        Ref ref = op.kind1 == OperandKind.CONST
                ? f.heap.newRef(subject.retain())
                : ReferenceOps.take(f, op.op1, op.kind1);
        f.values[op.result] = ref;
        f.openCursor(op.result, f.heap.separateIn(ref));
        return op.next;
    }

    private static Instruction resetOther(Frame f, Instruction op, @Nullable Value subject, boolean byRef) {
        boolean empty = true;
        f.values[op.result] = null;
        if (!(subject instanceof PhpObject object)) {
            f.vm.report(ElementMessages.notIterable(TypeNames.given(subject)));
        } else if (ObjectIterator.isTraversable(f.vm, object)
                || PhpClass.of(object).hasHooks()) {
            ObjectIterator iterator = ObjectIterator.isTraversable(f.vm, object)
                    ? ObjectIterator.open(f.vm, object, byRef)
                    : new HookedIterator(f.vm, LazyObject.initialized(object), byRef, f.scope());
            f.values[op.result] = iterator;
            try {
                iterator.rewind();
                empty = !iterator.valid();
            } catch (PhpThrow thrown) {
                // The iterator goes before its subject, which decides the order in which their handles are reused.
                f.values[op.result] = null;
                f.heap.release(iterator);
                throw thrown;
            }
        } else {
            PhpArray table = f.vm.handlersOf(object).writableProperties();
            f.values[op.result] = byRef && op.kind1 != OperandKind.TMP
                    ? f.heap.makeRef(Operands.place(f, op.op1)).retain()
                    : object.retain();
            f.openCursor(op.result, table);
            empty = table.isEmpty();
        }
        f.free(op.op1, op.kind1);
        return empty ? op.target : op.next;
    }

    public static Instruction fetch(Frame f, Instruction op) {
        if (!(f.values[op.op1] instanceof PhpArray array)) {
            return fetchFromObject(f, op, f.values[op.op1]);
        }
        int position = array.firstFrom((int) f.numbers[op.op1]);
        if (position == PhpArray.NONE) {
            return op.target;
        }
        f.numbers[op.op1] = position + 1L;
        if (op.result != Instruction.NO_SLOT) {
            giveKey(f, op, array, position);
        }
        Value old = f.values[op.op2];
        if (op.kind2 != OperandKind.CV || old instanceof Ref) {
            giveValue(f, op, array.valueAt(position));
        } else {
            f.copyFrom(array, position, op.op2);
            f.heap.release(old);
        }
        return op.next;
    }

    public static Instruction fetchByReference(Frame f, Instruction op) {
        Value state = f.values[op.op1];
        if (!(state instanceof Ref ref && ref.raw() instanceof PhpArray current)) {
            return fetchFromObject(f, op, state == null ? null : state.deref());
        }
        ArrayCursor cursor = f.cursors[op.op1];
        cursor.follow(current);
        PhpArray array = current;
        if (array.isShared()) {
            array = f.heap.separateIn(ref);
            cursor.follow(array);
        }
        int position = array.firstFrom(cursor.position());
        if (position == PhpArray.NONE) {
            return op.target;
        }
        cursor.moveTo(position + 1);
        if (op.result != Instruction.NO_SLOT) {
            giveKey(f, op, array, position);
        }
        giveReference(
                f,
                op,
                array.rawAt(position) instanceof Ref element ? element : f.heap.makeRef(array.placeAt(position)));
        return op.next;
    }

    private static Instruction fetchFromObject(Frame f, Instruction op, @Nullable Value state) {
        if (state instanceof ObjectIterator iterator) {
            return fetchFromIterator(f, op, iterator);
        }
        if (state instanceof PhpObject object) {
            return fetchProperty(f, op, object);
        }
        if (state != null) {
            f.vm.report(ElementMessages.notIterable(TypeNames.given(state)));
        }
        return op.target;
    }

    private static Instruction fetchFromIterator(Frame f, Instruction op, ObjectIterator iterator) {
        if (!iterator.advance()) {
            return op.target;
        }
        Value element = iterator.current();
        if (op.result != Instruction.NO_SLOT) {
            f.setAt(op.result, iterator.key());
        }
        if (op.opcode == Opcode.FE_FETCH_RW) {
            giveReference(f, op, (Ref) element);
        } else {
            giveValue(f, op, element);
        }
        return op.next;
    }

    private static Instruction fetchProperty(Frame f, Instruction op, PhpObject object) {
        boolean byRef = op.opcode == Opcode.FE_FETCH_RW;
        ObjectHandlers handlers = f.vm.handlersOf(object);
        PhpArray table = byRef ? handlers.writableProperties() : handlers.properties();
        ArrayCursor cursor = f.cursors[op.op1];
        cursor.follow(table);
        for (int at = table.firstFrom(cursor.position()); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            PhpString name =
                    table.resolvedAt(at) == null ? null : PropertyTables.visibleName(object, table, at, f.scope());
            if (name != null) {
                cursor.moveTo(at + 1);
                boolean mangled = !table.nameAt(at).equals(name);
                f.setResult(op, mangled ? f.heap.newString(name.toString()) : name.retain());
                if (byRef) {
                    giveReference(f, op, PropertyTables.referenceTo(f.vm, table.placeAt(at)));
                } else {
                    giveValue(f, op, table.resolvedAt(at));
                }
                return op.next;
            }
        }
        return op.target;
    }

    private static void giveKey(Frame f, Instruction op, PhpArray array, int position) {
        PhpString name = array.nameAt(position);
        if (name == null) {
            f.setLong(op.result, array.indexAt(position));
        } else {
            f.values[op.result] = name.retain();
        }
    }

    private static void giveValue(Frame f, Instruction op, Value element) {
        if (op.kind2 == OperandKind.CV) {
            Assignment.store(f.vm, new Indirect(f, op.op2), element.deref().retain(), f.isStrict());
        } else {
            f.setAt(op.op2, element.retain());
        }
    }

    private static void giveReference(Frame f, Instruction op, Ref element) {
        Value old = op.kind2 == OperandKind.CV ? f.values[op.op2] : null;
        f.values[op.op2] = element.retain();
        f.heap.release(old);
    }

    public static void free(Frame f, Instruction op) {
        f.closeCursor(op.op1);
        f.free(op.op1, op.kind1);
    }
}
