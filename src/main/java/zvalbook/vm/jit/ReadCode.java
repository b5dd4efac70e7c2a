package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.opcodes.data.ConstantSite;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.opcodes.data.StaticSite;
import zvalbook.vm.runtime.classes.PhpClass;

/** The instructions that only look: at an element, a property, a constant or a type. */
final class ReadCode {
    private static final int KEYS = TypeSets.LONG | TypeSets.STRING;

    private final Group group;
    private final Assembler code;

    ReadCode(Group group) {
        this.group = group;
        this.code = group.code;
    }

    boolean copy(Instruction op) {
        TypedOperand source = group.first(op);
        if (!group.canMove(source, TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        group.setResult(op, group.takeValue(source));
        return true;
    }

    boolean free(Instruction op) {
        if (!group.canRead(group.first(op), TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        group.read(group.first(op));
        return true;
    }

    boolean constant(Instruction op, Value value) {
        group.add(op);
        group.guardCache(op);
        group.setResult(op, Group.constant(value));
        return true;
    }

    boolean classConstant(Instruction op) {
        if (!(op.cache instanceof ConstantSite site) || op.kind1.isTemporary()) {
            return false;
        }
        group.add(op);
        guardClass(op, site.type(), site.scope());
        group.setResult(op, Group.constant(site.value()));
        return true;
    }

    /** Guards that a class operand, which is a name or a keyword, still means the class in the instruction's cache. */
    void guardClass(Instruction op, PhpClass type, @Nullable PhpClass scope) {
        group.guardCache(op);
        group.guardScope(scope);
        if (op.detail == ClassFetch.STATIC) {
            group.guard(group.storage.staticClass().same(Term.of(type)));
        }
    }

    boolean self(Instruction op) {
        group.add(op);
        group.setResult(op, thisValue());
        return true;
    }

    LocalValue.Zval thisValue() {
        return new LocalValue.Zval(thisObject(), Term.of(0L));
    }

    private Term thisObject() {
        Term self = code.keep(group.storage.self());
        group.guard(self.same(Assembler.NULL).not());
        return self;
    }

    boolean element(Instruction op, boolean quiet) {
        TypedOperand container = group.first(op);
        TypedOperand key = group.second(op);
        if (!quiet && group.canRead(container, TypeSets.STRING) && group.canRead(key, TypeSets.LONG)) {
            group.add(op);
            Term string = group.as(group.take(container).raw(), PhpString.class);
            Term offset = group.asLong(group.take(key));
            group.guard(ShortcutsTerms.hasOffset(string, offset));
            group.setResult(op, new LocalValue.Zval(code.keep(ShortcutsTerms.byteAt(string, offset)), Term.of(0L)));
            return true;
        }
        if (!group.canRead(container, TypeSets.ARRAY) || !canFind(key)) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.take(container).raw(), PhpArray.class);
        Term position = find(array, key);
        if (quiet) {
            Term raw = code.keep(ShortcutsTerms.rawOrNull(array, position));
            group.setResult(op, new LocalValue.Zval(raw, ShortcutsTerms.bitsOrZero(array, position)));
        } else {
            group.guard(isFound(position));
            group.setResult(op, group.load(LocalValue.Place.in(array, position), group.feedback.subjectTypes(op)));
        }
        return true;
    }

    /** An element for a destructuring, which leaves its array for the next. */
    boolean listElement(Instruction op) {
        TypedOperand container = group.first(op);
        if (!group.canMove(container, TypeSets.ARRAY)
                || container.mayBe(TypeSets.REFERENCE)
                || !canFind(group.second(op))) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.peek(container), PhpArray.class);
        Term position = find(array, group.second(op));
        group.guard(isFound(position));
        group.setResult(op, group.load(LocalValue.Place.in(array, position), group.feedback.subjectTypes(op)));
        return true;
    }

    boolean canFind(TypedOperand key) {
        return group.canRead(key, KEYS);
    }

    /** Uses up a key, and gives its position in an array. */
    Term find(Term array, TypedOperand key) {
        LocalValue held = group.take(key);
        if (key.isWithin(TypeSets.LONG)) {
            return code.keep(ShortcutsTerms.findIndex(array, group.asLong(held)));
        }
        if (held.raw() instanceof Term.Constant constant
                && constant.value() instanceof PhpString name
                && ArrayKeys.normalize(name) == name) {
            return code.keep(NameSiteTerms.findIn(Term.of(new NameSite(name)), array));
        }
        if (key.isWithin(TypeSets.STRING)) {
            return code.keep(KeySiteTerms.findIn(Term.of(new KeySite()), array, group.as(held.raw(), PhpString.class)));
        }
        group.guard(ShortcutsTerms.isKey(held.raw()));
        return code.keep(ShortcutsTerms.findKey(array, held.raw(), held.bits()));
    }

    static Term isFound(Term position) {
        return new Term.Test(Term.of(0), Opcodes.IFLE, position);
    }

    boolean issetElement(Instruction op) {
        if (!group.canRead(group.first(op), TypeSets.ARRAY) || !canFind(group.second(op))) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.take(group.first(op)).raw(), PhpArray.class);
        Term position = find(array, group.second(op));
        return isset(
                op, code.keep(ShortcutsTerms.rawOrNull(array, position)), ShortcutsTerms.bitsOrZero(array, position));
    }

    boolean issetProperty(Instruction op) {
        if (!canReadProperty(op)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.load(propertyOf(op, receiver(op)), TypeSets.ANY);
        return isset(op, value.raw(), value.bits());
    }

    boolean issetVariable(Instruction op) {
        group.add(op);
        LocalValue value = group.take(group.first(op));
        group.guard(value.raw().is(Ref.class).not());
        return isset(op, value.raw(), value.bits());
    }

    /** Gives the answer of isset() or empty() for a zval that is no reference. */
    private boolean isset(Instruction op, Term raw, Term bits) {
        if (op.has(Instruction.EMPTY)) {
            group.guard(raw.same(LocalValue.DOUBLE_TAG).not());
        }
        Term answer = op.has(Instruction.EMPTY) ? ShortcutsTerms.isEmpty(raw, bits) : ShortcutsTerms.isSet(raw);
        group.setResult(op, new LocalValue.Truth(code.keep(answer)));
        return true;
    }

    boolean keyExists(Instruction op) {
        if (!canFind(group.first(op)) || !group.canRead(group.second(op), TypeSets.ARRAY)) {
            return false;
        }
        group.add(op);
        Term array = group.as(group.take(group.second(op)).raw(), PhpArray.class);
        group.setResult(op, new LocalValue.Truth(isFound(find(array, group.first(op)))));
        return true;
    }

    private boolean canReadProperty(Instruction op) {
        return canReach(op) && (group.first(op).isUnused() || group.canRead(group.first(op), TypeSets.OBJECT));
    }

    boolean property(Instruction op) {
        if (!canReadProperty(op)) {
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
        LocalValue held = group.take(group.first(op));
        return group.as(
                held instanceof LocalValue.Place place
                        ? ShortcutsTerms.rawIn(place.owner(), place.index())
                        : held.raw(),
                PhpObject.class);
    }

    LocalValue.Place propertyOf(Instruction op, Term object) {
        PropertySite site = (PropertySite) op.cache;
        group.guardScope(site.scope());
        group.guard(
                group.feedback.metOtherClass(op)
                        ? PropertySiteTerms.hasProperty(object, Term.of(site.type()), Term.of(site.property()))
                        : PhpObjectTerms.layout(object).same(Term.of(site.type())));
        return LocalValue.Place.in(object, Term.of(site.slot()));
    }

    boolean staticProperty(Instruction op) {
        if (!(op.cache instanceof StaticSite site) || op.kind2.isTemporary()) {
            return false;
        }
        group.add(op);
        LocalValue.Place place = staticPlace(op, site);
        Term raw = code.keep(ShortcutsTerms.rawIn(place.owner(), place.index()));
        group.guard(raw.same(Assembler.NULL).not());
        group.setResult(op, new LocalValue.Zval(raw, ShortcutsTerms.bitsIn(place.owner(), place.index())));
        return true;
    }

    LocalValue.Place staticPlace(Instruction op, StaticSite site) {
        guardClass(op, site.type(), site.scope());
        return LocalValue.Place.in(
                Term.of(site.place().owner()), Term.of(site.place().index()));
    }

    /** STRLEN or COUNT. */
    boolean size(Instruction op) {
        boolean ofString = op.opcode == Opcode.STRLEN;
        if (!group.canRead(group.first(op), ofString ? TypeSets.STRING : TypeSets.ARRAY)) {
            return false;
        }
        group.add(op);
        Term raw = group.take(group.first(op)).raw();
        Term size = ofString
                ? PhpStringTerms.length(group.as(raw, PhpString.class))
                : PhpArrayTerms.count(group.as(raw, PhpArray.class));
        group.setResult(op, new LocalValue.Int(code.keep(Term.operation(Opcodes.I2L, long.class, size))));
        return true;
    }

    boolean typeCheck(Instruction op) {
        if (op.extended == Type.RESOURCE.bit() || !group.canRead(group.first(op), TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        Term raw = group.read(group.first(op)).raw();
        Term isNull = raw.same(Term.of(Tag.NULL));
        group.setResult(
                op,
                new LocalValue.Truth(
                        op.extended == TypeSets.NULL
                                ? isNull
                                : op.extended == (TypeSets.ANY & ~TypeSets.NULL)
                                        ? isNull.not()
                                        : ValueTerms.isOneOf(raw, Term.of(op.extended))));
        return true;
    }

    boolean instanceOf(Instruction op) {
        if (!(op.cache instanceof PhpClass type) || !group.canRead(group.first(op), TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        Term raw = group.read(group.first(op)).raw();
        group.setResult(op, new LocalValue.Truth(code.keep(ShortcutsTerms.isInstance(raw, Term.of(type)))));
        return true;
    }

    /** {@code ===} and {@code !==} of all but two arrays. */
    boolean identity(Instruction op) {
        TypedOperand left = group.first(op);
        TypedOperand right = group.second(op);
        if (!group.canRead(left, TypeSets.ANY)
                || !group.canRead(right, TypeSets.ANY)
                || (left.mayBe(TypeSets.ARRAY) && right.mayBe(TypeSets.ARRAY))) {
            return false;
        }
        group.add(op);
        LocalValue a = group.pin(group.read(left));
        LocalValue b = group.pin(group.read(right));
        Term same;
        if (a instanceof LocalValue.Int && b instanceof LocalValue.Int) {
            same = a.bits().same(b.bits());
        } else if (b.raw() instanceof Term.Constant constant
                && constant.value() instanceof Tag tag
                && !Tag.marksNumber(tag)) {
            same = a.raw().same(b.raw());
        } else {
            group.guard(b.raw().is(PhpArray.class).not());
            same = code.keep(ComparisonOpsTerms.areIdentical(a.raw(), a.bits(), b.raw(), b.bits()));
        }
        group.setResult(op, new LocalValue.Truth(op.opcode == Opcode.IS_IDENTICAL ? same : same.not()));
        return true;
    }

    /** A float may be NAN, whose truth comes with a warning. */
    boolean canTest(TypedOperand operand) {
        return group.canRead(operand, TypeSets.ANY & ~TypeSets.DOUBLE);
    }

    /** Uses up an operand, and gives its truth. */
    Term test(TypedOperand operand) {
        if (operand.isWithin(TypeSets.BOOL) && !(group.held(operand.slot()) instanceof LocalValue.Truth)) {
            Term raw = group.take(operand).raw();
            group.guard(ShortcutsTerms.isBoolean(raw));
            return raw.same(Term.of(Tag.TRUE));
        }
        LocalValue held = group.read(operand);
        if (held instanceof LocalValue.Truth truth) {
            return truth.condition();
        }
        if (held instanceof LocalValue.Int) {
            return held.bits().same(Term.of(0L)).not();
        }
        group.guard(held.raw().same(LocalValue.DOUBLE_TAG).not());
        return code.keep(ShortcutsTerms.isTrue(held.raw(), held.bits()));
    }

    boolean truth(Instruction op) {
        if (!canTest(group.first(op))) {
            return false;
        }
        group.add(op);
        Term truth = test(group.first(op));
        group.setResult(op, new LocalValue.Truth(op.opcode == Opcode.BOOL ? truth : truth.not()));
        return true;
    }
}
