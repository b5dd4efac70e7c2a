package zvalbook.vm.tier;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.ArrayKeys;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.opcodes.ConstantSite;
import zvalbook.vm.opcodes.PropertySite;
import zvalbook.vm.opcodes.StaticSite;

/** The instructions that only look: at an element, a property, a constant or a type. */
final class ReadCode {
    private static final int KEYS = Types.LONG | Types.STRING;

    private final Group group;
    private final Assembler code;

    ReadCode(Group group) {
        this.group = group;
        this.code = group.code;
    }

    boolean copy(Instruction op) {
        Operand source = group.first(op);
        if (!group.canMove(source, Types.ANY)) {
            return false;
        }
        group.add(op);
        group.setResult(op, group.takeValue(source));
        return true;
    }

    boolean free(Instruction op) {
        if (!group.canRead(group.first(op), Types.ANY)) {
            return false;
        }
        group.add(op);
        group.read(group.first(op));
        return true;
    }

    boolean constant(Instruction op, @Nullable Value value) {
        if (value == null) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        group.setResult(op, Group.constant(value));
        return true;
    }

    boolean classConstant(Instruction op) {
        if (!(op.cache instanceof ConstantSite site) || !isFixedClass(op, op.kind1)) {
            return false;
        }
        group.add(op);
        group.guardScope(site.scope());
        return constant(op, site.value());
    }

    /** Whether a class operand means one class in one scope, as a name and {@code self} do and {@code static} does not. */
    static boolean isFixedClass(Instruction op, OperandKind kind) {
        return kind == OperandKind.CONST || (kind == OperandKind.UNUSED && op.detail != ClassFetch.STATIC);
    }

    boolean self(Instruction op) {
        group.add(op);
        group.setResult(op, new Held.Zval(thisObject(), Term.of(0L)));
        return true;
    }

    private Term thisObject() {
        Term self = code.keep(Assembler.FRAME.field("self"));
        group.guard(self.same(Assembler.NULL).not());
        return self;
    }

    boolean element(Instruction op, boolean quiet) {
        Operand container = group.first(op);
        Operand key = group.second(op);
        if (!quiet && group.canRead(container, Types.STRING) && group.canRead(key, Types.LONG)) {
            group.add(op);
            Term string = group.as(group.take(container).raw(), PhpString.class);
            Term offset = group.asLong(group.take(key));
            group.guard(Term.shortcut("hasOffset", string, offset));
            group.setResult(op, new Held.Zval(code.keep(Term.shortcut("byteAt", string, offset)), Term.of(0L)));
            return true;
        }
        if (!group.canRead(container, Types.ARRAY) || !canFind(key)) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.take(container).raw(), PhpArray.class);
        Term position = find(array, key);
        if (quiet) {
            Term raw = code.keep(Term.shortcut("rawOrNull", array, position));
            group.setResult(op, new Held.Zval(raw, Term.shortcut("bitsOrZero", array, position)));
        } else {
            group.guard(isFound(position));
            group.setResult(op, group.load(Held.Place.in(array, position), group.feedback.subjectTypes(op)));
        }
        return true;
    }

    /** An element for a destructuring, which leaves its array for the next. */
    boolean listElement(Instruction op) {
        Operand container = group.first(op);
        if (!group.canMove(container, Types.ARRAY) || container.mayBe(Types.REFERENCE) || !canFind(group.second(op))) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.peek(container), PhpArray.class);
        Term position = find(array, group.second(op));
        group.guard(isFound(position));
        group.setResult(op, group.load(Held.Place.in(array, position), group.feedback.subjectTypes(op)));
        return true;
    }

    boolean canFind(Operand key) {
        return group.canRead(key, KEYS);
    }

    /** Uses up a key, and gives its position in an array. */
    Term find(Term array, Operand key) {
        Held held = group.take(key);
        if (key.isWithin(Types.LONG)) {
            return code.keep(Term.shortcut("findIndex", array, group.asLong(held)));
        }
        if (held.raw() instanceof Term.Constant constant
                && constant.value() instanceof PhpString name
                && ArrayKeys.normalize(name) == name) {
            return code.keep(Term.of(new NameSite(name)).invoke("findIn", array));
        }
        if (key.isWithin(Types.STRING)) {
            return code.keep(Term.shortcut("findName", array, group.as(held.raw(), PhpString.class)));
        }
        group.guard(Term.shortcut("isKey", held.raw()));
        return code.keep(Term.shortcut("findKey", array, held.raw(), held.bits()));
    }

    static Term isFound(Term position) {
        return new Term.Test(Term.of(0), Opcodes.IFLE, position);
    }

    boolean issetElement(Instruction op) {
        if (op.has(Instruction.EMPTY) || !group.canRead(group.first(op), Types.ARRAY) || !canFind(group.second(op))) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.take(group.first(op)).raw(), PhpArray.class);
        Term raw = code.keep(Term.shortcut("rawOrNull", array, find(array, group.second(op))));
        group.setResult(op, new Held.Truth(raw.same(Term.of(Tag.NULL)).not()));
        return true;
    }

    boolean property(Instruction op) {
        if (!canReach(op) || !(group.first(op).isUnused() || group.canRead(group.first(op), Types.OBJECT))) {
            return false;
        }
        group.add(op);
        group.setResult(op, group.load(propertyOf(op, receiver(op)), group.feedback.subjectTypes(op)));
        return true;
    }

    /** Whether the instruction has always met the same declared property. */
    boolean canReach(Instruction op) {
        return op.cache instanceof PropertySite && !group.feedback.isUnstable(op);
    }

    /** Uses up the object operand. */
    Term receiver(Instruction op) {
        if (op.kind1 == OperandKind.UNUSED) {
            return thisObject();
        }
        Held held = group.take(group.first(op));
        return group.as(
                held instanceof Held.Place place ? Term.shortcut("rawIn", place.owner(), place.index()) : held.raw(),
                PhpObject.class);
    }

    Held.Place propertyOf(Instruction op, Term object) {
        PropertySite site = (PropertySite) op.cache;
        group.guardScope(site.scope());
        group.guard(
                group.feedback.wasUnusual(op)
                        ? Term.shortcut("hasProperty", object, Term.of(site.type()), Term.of(site.property()))
                        : object.field("layout").same(Term.of(site.type())));
        return Held.Place.in(object, Term.of(site.slot()));
    }

    boolean staticProperty(Instruction op) {
        if (!(op.cache instanceof StaticSite site) || !isFixedClass(op, op.kind2)) {
            return false;
        }
        group.add(op);
        Held.Place place = staticPlace(op, site);
        Term raw = code.keep(Term.shortcut("rawIn", place.owner(), place.index()));
        group.guard(raw.same(Assembler.NULL).not());
        group.setResult(op, new Held.Zval(raw, Term.shortcut("bitsIn", place.owner(), place.index())));
        return true;
    }

    Held.Place staticPlace(Instruction op, StaticSite site) {
        group.guardCache(op);
        group.guardScope(site.scope());
        return Held.Place.in(Term.of(site.place().owner()), Term.of(site.place().index()));
    }

    boolean size(Instruction op, int type, Class<?> kind, String method) {
        if (!group.canRead(group.first(op), type)) {
            return false;
        }
        group.add(op);
        Term size = group.as(group.take(group.first(op)).raw(), kind).invoke(method);
        group.setResult(op, new Held.Int(code.keep(Term.operation(Opcodes.I2L, long.class, size))));
        return true;
    }

    boolean typeCheck(Instruction op) {
        if (op.extended == Type.RESOURCE.bit() || !group.canRead(group.first(op), Types.ANY)) {
            return false;
        }
        group.add(op);
        Term raw = group.read(group.first(op)).raw();
        Term isNull = raw.same(Term.of(Tag.NULL));
        group.setResult(
                op,
                new Held.Truth(
                        op.extended == Types.NULL
                                ? isNull
                                : op.extended == (Types.ANY & ~Types.NULL)
                                        ? isNull.not()
                                        : raw.invoke("isOneOf", Term.of(op.extended))));
        return true;
    }

    boolean instanceOf(Instruction op) {
        if (!(op.cache instanceof PhpClass type) || !group.canRead(group.first(op), Types.ANY)) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        Term raw = group.read(group.first(op)).raw();
        group.setResult(op, new Held.Truth(code.keep(Term.shortcut("isInstance", raw, Term.of(type)))));
        return true;
    }

    /** {@code ===} and {@code !==} of all but two arrays. */
    boolean identity(Instruction op) {
        Operand left = group.first(op);
        Operand right = group.second(op);
        if (!group.canRead(left, Types.ANY)
                || !group.canRead(right, Types.ANY)
                || (left.mayBe(Types.ARRAY) && right.mayBe(Types.ARRAY))) {
            return false;
        }
        group.add(op);
        Held a = group.pin(group.read(left));
        Held b = group.pin(group.read(right));
        Term same;
        if (a instanceof Held.Int && b instanceof Held.Int) {
            same = a.bits().same(b.bits());
        } else if (b.raw() instanceof Term.Constant constant
                && constant.value() instanceof Tag tag
                && !Tag.marksNumber(tag)) {
            same = a.raw().same(b.raw());
        } else {
            group.guard(b.raw().is(PhpArray.class).not());
            same = code.keep(Term.shortcut("areIdentical", a.raw(), a.bits(), b.raw(), b.bits()));
        }
        group.setResult(op, new Held.Truth(op.opcode == Opcode.IS_IDENTICAL ? same : same.not()));
        return true;
    }

    /** A float may be NAN, whose truth comes with a warning. */
    boolean canTest(Operand operand) {
        return group.canRead(operand, Types.ANY & ~Types.DOUBLE);
    }

    /** Uses up an operand, and gives its truth. */
    Term test(Operand operand) {
        if (operand.isWithin(Types.BOOL) && !(group.held(operand.slot()) instanceof Held.Truth)) {
            Term raw = group.take(operand).raw();
            group.guard(Term.shortcut("isBoolean", raw));
            return raw.same(Term.of(Tag.TRUE));
        }
        Held held = group.read(operand);
        if (held instanceof Held.Truth truth) {
            return truth.condition();
        }
        if (held instanceof Held.Int) {
            return held.bits().same(Term.of(0L)).not();
        }
        group.guard(held.raw().same(Held.DOUBLE_TAG).not());
        return code.keep(Term.shortcut("isTrue", held.raw(), held.bits()));
    }

    boolean truth(Instruction op) {
        if (!canTest(group.first(op))) {
            return false;
        }
        group.add(op);
        Term truth = test(group.first(op));
        group.setResult(op, new Held.Truth(op.opcode == Opcode.BOOL ? truth : truth.not()));
        return true;
    }
}
