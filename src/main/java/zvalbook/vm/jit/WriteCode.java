package zvalbook.vm.jit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.opcodes.data.StaticSite;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** Assignments and updates, and the fetches that lead to what they change. */
final class WriteCode {
    private static final LocalValue ONE = new LocalValue.Int(Term.of(1L));
    private static final TypedOperand INTEGER = new TypedOperand(Instruction.NO_SLOT, OperandKind.CONST, TypeSets.LONG);

    private final Group group;
    private final Assembler code;
    private final ReadCode reads;
    private final NumberCode numbers;

    WriteCode(Group group, ReadCode reads, NumberCode numbers) {
        this.group = group;
        this.code = group.code;
        this.reads = reads;
        this.numbers = numbers;
    }

    /** Whether it is a variable or a held place, and has always or never been a reference. */
    private boolean canWrite(TypedOperand target, int allowed) {
        return (target.kind() == OperandKind.CV || group.held(target.slot()) instanceof LocalValue.Place)
                && target.isWithin(allowed)
                && isConsistent(target.types());
    }

    private static boolean isConsistent(int types) {
        return (types & TypeSets.REFERENCE) == 0 || (types & Feedback.DIRECT) == 0;
    }

    private LocalValue.Place placeOf(TypedOperand target) {
        LocalValue.Place place = target.kind() == OperandKind.CV
                ? group.storage.at(target.slot())
                : (LocalValue.Place) group.take(target);
        return behind(place, target.types());
    }

    private LocalValue.Place behind(LocalValue.Place place, int types) {
        return (types & TypeSets.REFERENCE) == 0
                ? place
                : LocalValue.Place.in(group.as(place.raw(), Ref.class), Term.of(0));
    }

    boolean assign(Instruction op) {
        TypedOperand target = group.first(op);
        TypedOperand source = group.second(op);
        if (target.kind() != OperandKind.CV
                || !canWrite(target, TypeSets.ANY | TypeSets.UNDEF)
                || !group.canMove(source, TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(source));
        LocalValue.Place place = placeOf(target);
        if (value instanceof LocalValue.Int
                ? target.isWithin(TypeSets.LONG)
                : value instanceof LocalValue.Real && target.isWithin(TypeSets.DOUBLE)) {
            group.guard(place.raw().same(value.raw()));
            setNumber(op, place, value, value);
            return true;
        }
        group.guard((place.owner().type() == Ref.class
                        ? RefTerms.isTyped(place.owner())
                        : place.raw().is(Ref.class))
                .not());
        group.commit();
        replace(op, place, value, op.result);
        return true;
    }

    /** Changes a number into another of its type, which no declared type can object to. */
    private void setNumber(Instruction op, LocalValue.Place place, LocalValue number, LocalValue result) {
        group.commit();
        group.storage.setBits(place, number.bits());
        giveResult(op.result, result);
    }

    /** Stores a value and releases the old one. */
    void replace(Instruction op, LocalValue.Place place, LocalValue value, int result) {
        group.locate(op);
        group.own(value);
        Term old = code.copy(place.raw());
        group.storage.set(place, value);
        giveResult(result, value instanceof LocalValue.Zval ? new LocalValue.Zval(value.raw(), value.bits()) : value);
        if (group.storage.hasFrame()) {
            Label done = new Label();
            code.jumpIf(old.same(Assembler.NULL), done);
            code.jumpUnless(ValueTerms.isCounted(old), done);
            code.run(ShortcutsTerms.release(Assembler.FRAME, old));
            code.mark(done);
        } else {
            group.flow.leaveUnless(group.suspectQuietly(old));
        }
    }

    private void giveResult(int slot, LocalValue result) {
        if (slot != Instruction.NO_SLOT) {
            group.store(slot, result);
        }
    }

    boolean updateVariable(Instruction op) {
        TypedOperand target = group.first(op);
        TypedOperand operand = op.opcode == Opcode.ASSIGN_OP ? group.second(op) : INTEGER;
        return canWrite(target, TypeSets.ANY) && update(op, target.types(), operand, () -> placeOf(target));
    }

    /** A compound assignment or a step, at a place that has had some types. Finding the place emits its guards. */
    private boolean update(Instruction op, int types, TypedOperand operand, Supplier<LocalValue.Place> place) {
        boolean appends = op.detail == Opcode.CONCAT;
        if (!isConsistent(types) || !(appends ? canAppend(op, types, operand) : keepsType(op, types, operand))) {
            return false;
        }
        group.add(op);
        if (appends) {
            append(op, group.as(group.take(operand).raw(), PhpString.class), place.get());
        } else {
            calculate(op, place.get(), types, operand);
        }
        return true;
    }

    private static Opcode operatorOf(Instruction op) {
        return switch (op.opcode) {
            case PRE_INC, POST_INC, PRE_INC_OBJ, POST_INC_OBJ -> Opcode.ADD;
            case PRE_DEC, POST_DEC, PRE_DEC_OBJ, POST_DEC_OBJ -> Opcode.SUB;
            default -> op.operation();
        };
    }

    /** Whether an update has always made an integer of an integer, or a float of a float. */
    private boolean keepsType(Instruction op, int types, TypedOperand operand) {
        int allowed = NumberCode.operandTypes(operatorOf(op));
        if (TypeSets.within(types, TypeSets.LONG) && operatorOf(op) != Opcode.DIV) {
            allowed &= TypeSets.LONG;
        } else if (!TypeSets.within(types, TypeSets.DOUBLE & allowed)) {
            return false;
        }
        return allowed != 0 && (operand.slot() == Instruction.NO_SLOT || group.canRead(operand, allowed));
    }

    private void calculate(Instruction op, LocalValue.Place place, int types, TypedOperand operand) {
        TypedOperand left = new TypedOperand(Instruction.NO_SLOT, OperandKind.CV, types);
        LocalValue before = left.isWithin(TypeSets.LONG)
                ? new LocalValue.Int(group.asLong(place))
                : new LocalValue.Real(group.asDouble(place, left));
        LocalValue right = operand.slot() == Instruction.NO_SLOT ? ONE : group.take(operand);
        LocalValue after = numbers.apply(operatorOf(op), before, left, right, operand);
        boolean postfix =
                switch (op.opcode) {
                    case POST_INC, POST_DEC, POST_INC_OBJ, POST_DEC_OBJ -> true;
                    default -> false;
                };
        setNumber(op, place, after, postfix ? before : after);
    }

    private boolean canAppend(Instruction op, int types, TypedOperand tail) {
        return group.storage.hasFrame()
                && op.result == Instruction.NO_SLOT
                && TypeSets.within(types, TypeSets.STRING)
                && group.canRead(tail, TypeSets.STRING);
    }

    private void append(Instruction op, Term text, LocalValue.Place place) {
        Term head = group.as(place.raw(), PhpString.class);
        group.guard(head.same(text).not());
        group.commit();
        group.locate(op);
        Term longer = ConcatenationTerms.append(Term.of(group.vm.heap()), head, text);
        group.storage.set(place, new LocalValue.Zval(longer, Term.of(0L)));
    }

    /** An element that exists, in an array that nobody else holds. */
    private LocalValue.Place elementOf(Instruction op) {
        Term array = group.as(placeOf(group.first(op)).raw(), PhpArray.class);
        group.guard(PhpArrayTerms.isShared(array).not());
        group.guardNotHeld(array);
        Term position = reads.find(array, group.second(op));
        group.guard(ReadCode.isFound(position));
        return LocalValue.Place.in(array, position);
    }

    boolean fetchElement(Instruction op) {
        if (!canWrite(group.first(op), TypeSets.ARRAY) || !reads.canFind(group.second(op))) {
            return false;
        }
        group.add(op);
        group.setResult(op, elementOf(op));
        return true;
    }

    boolean updateElement(Instruction op) {
        int types = group.feedback.subjectTypes(op);
        return canWrite(group.first(op), TypeSets.ARRAY)
                && reads.canFind(group.second(op))
                // The key may be the very string that is appended to, and its count would force a copy.
                && !(op.detail == Opcode.CONCAT && isBorrowedName(group.second(op)))
                && update(op, types, group.data(op), () -> behind(elementOf(op), types));
    }

    /** Whether a key may be a string in a temporary that has taken no count. */
    private boolean isBorrowedName(TypedOperand key) {
        return key.mayBe(TypeSets.STRING) && group.held(key.slot()) instanceof LocalValue.Zval name && !name.isOwned();
    }

    boolean assignElement(Instruction op) {
        TypedOperand key = group.second(op);
        TypedOperand source = group.data(op);
        if (op.result != Instruction.NO_SLOT
                || !canWrite(group.first(op), TypeSets.ARRAY)
                || !(key.isUnused() || reads.canFind(key))
                || !group.canMove(source, TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(source));
        boolean borrowsKey = isBorrowedName(key);
        LocalValue offset = key.isUnused() ? null : group.pin(group.read(key));
        if (offset instanceof LocalValue.Zval) {
            group.guard(ShortcutsTerms.isKey(offset.raw()));
        }
        LocalValue.Place place = placeOf(group.first(op));
        Term shared = group.as(place.raw(), PhpArray.class);
        if (offset == null) {
            group.guard(ShortcutsTerms.hasNextIndex(shared));
        }
        if (source.mayBe(TypeSets.REFERENCE) && value instanceof LocalValue.Zval) {
            // The value may be this very array, read through a reference; the handler deals with that case.
            group.guard(value.raw().same(shared).not());
        }
        group.commit();
        group.locate(op);
        if (borrowsKey) {
            // The key needs its count, since the old element's destructor could observe it.
            group.store(key.slot(), offset);
        }
        // As in ASSIGN_DIM, a temporary has its count and its slot while the array is separated or grows, which may
        // fail.
        if (source.kind().isTemporary() && value instanceof LocalValue.Zval zval && !zval.isOwned()) {
            group.store(source.slot(), zval);
            value = new LocalValue.Zval(zval.raw(), zval.bits(), true, source.slot());
        }
        Term array = code.keep(HeapTerms.unshared(Term.of(group.vm.heap()), shared, place.owner(), place.index()));
        if (offset == null) {
            code.run(PhpArrayTerms.pushRaw(array, value.raw(), value.bits()));
            group.own(value);
        } else {
            Term position = code.keep(
                    offset instanceof LocalValue.Int
                            ? ShortcutsTerms.claimIndex(array, offset.bits())
                            : ShortcutsTerms.claimKey(array, offset.raw(), offset.bits()));
            group.own(value);
            Term isTemporary = Term.of(source.kind().isTemporary());
            code.run(ShortcutsTerms.storeAt(Assembler.FRAME, array, position, value.raw(), value.bits(), isTemporary));
        }
        if (borrowsKey) {
            code.run(ShortcutsTerms.free(Assembler.FRAME, Term.of(key.slot())));
        }
        return true;
    }

    /** An element of an array literal, without a key or under a literal name. */
    boolean addToLiteral(Instruction op) {
        TypedOperand key = group.second(op);
        Value name = key.kind() == OperandKind.CONST ? group.routine.literalAt(key.slot()) : null;
        if (op.has(Instruction.BY_REF)
                || !group.canMove(group.first(op), TypeSets.ANY)
                || !(key.isUnused() || (name instanceof PhpString text && ArrayKeys.normalize(text) == text))) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(group.first(op)));
        LocalValue.Place result = group.storage.at(op.result);
        Term array = op.opcode == Opcode.INIT_ARRAY ? null : group.as(result.raw(), PhpArray.class);
        if (array != null && name == null) {
            group.guard(ShortcutsTerms.hasNextIndex(array));
        }
        group.commit();
        group.locate(op);
        if (array == null) {
            Term heap = Term.of(group.vm.heap());
            Term size = Term.of((long) op.arraySize());
            array = code.keep(
                    op.has(Instruction.NOT_PACKED)
                            ? HeapTerms.newHashedArray(heap, size)
                            : HeapTerms.newArray(heap, size));
            code.assign(result.raw(), array);
        }
        group.own(value);
        code.run(
                name == null
                        ? PhpArrayTerms.pushRaw(array, value.raw(), value.bits())
                        : ShortcutsTerms.putName(Assembler.FRAME, array, Term.of(name), value.raw(), value.bits()));
        return true;
    }

    private boolean canChangeProperty(Instruction op) {
        TypedOperand object = group.first(op);
        return reads.canReach(op)
                && (object.isUnused()
                        || group.canRead(object, TypeSets.OBJECT)
                        || (group.held(object.slot()) instanceof LocalValue.Place && object.isWithin(TypeSets.OBJECT)));
    }

    private static boolean isWritable(Instruction op) {
        return ((PropertySite) op.cache).writable();
    }

    boolean fetchProperty(Instruction op) {
        if (!canChangeProperty(op) || !isWritable(op) || op.has(Instruction.BY_REF)) {
            return false;
        }
        group.add(op);
        pointAtContainer(op, reads.propertyOf(op, reads.receiver(op)));
        return true;
    }

    boolean fetchStatic(Instruction op) {
        if (!(op.cache instanceof StaticSite site)
                || op.kind2.isTemporary()
                || !site.property().isFreelyWritable()
                || op.has(Instruction.BY_REF)) {
            return false;
        }
        group.add(op);
        pointAtContainer(op, reads.staticPlace(op, site));
        return true;
    }

    /** A property that holds an array or an object already needs no check of its type. */
    private void pointAtContainer(Instruction op, LocalValue.Place place) {
        group.guard(ShortcutsTerms.rawIn(place.owner(), place.index()).is(Container.class));
        group.setResult(op, place);
    }

    boolean updateProperty(Instruction op) {
        int types = group.feedback.subjectTypes(op);
        TypedOperand operand = op.opcode == Opcode.ASSIGN_OBJ_OP ? group.data(op) : INTEGER;
        return canChangeProperty(op)
                && isWritable(op)
                && update(op, types, operand, () -> behind(reads.propertyOf(op, reads.receiver(op)), types));
    }

    boolean assignProperty(Instruction op) {
        if (!canChangeProperty(op)
                || !(op.cache instanceof PropertySite site)
                || !canSet(op, site.property(), site.scope())) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(group.data(op)));
        LocalValue.Place place = reads.propertyOf(op, reads.receiver(op));
        group.guard(ShortcutsTerms.mayReplace(place.owner(), place.raw(), Term.of(site.writable())));
        set(op, site.property(), place, value);
        return true;
    }

    boolean assignStatic(Instruction op) {
        if (!(op.cache instanceof StaticSite site)
                || op.kind2.isTemporary()
                || !canSet(op, site.property(), site.scope())) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(group.data(op)));
        LocalValue.Place place = reads.staticPlace(op, site);
        group.guard(place.raw().is(Ref.class).not());
        set(op, site.property(), place, value);
        return true;
    }

    private boolean canSet(Instruction op, PropertyInfo property, @Nullable PhpClass scope) {
        // A value that needs a conversion would fail its guard each time.
        int accepted = property.type() == null ? TypeSets.ANY : property.type().mask() | TypeSets.OBJECT;
        return property.isSettableFrom(scope) && group.canMove(group.data(op), accepted);
    }

    private void set(Instruction op, PropertyInfo property, LocalValue.Place place, LocalValue value) {
        if (property.type() != null
                && value instanceof LocalValue.Zval
                && (TypeSets.of(value.raw().type()) & property.type().mask()) == 0) {
            group.guard(PropertyInfoTerms.accepts(Term.of(property), Term.of(group.vm), value.raw()));
        }
        group.commit();
        replace(op, place, value, op.result);
    }
}
