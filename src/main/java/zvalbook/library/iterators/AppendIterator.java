package zvalbook.library.iterators;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.objects.ArrayIterator;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;

/** Several iterators in a row. They are kept in an ArrayIterator, whose position says which is the inner one. */
@BuiltinClass(value = "class AppendIterator extends IteratorIterator {}", stateBytes = IteratorIterator.STATE_BYTES)
final class AppendIterator extends IteratorIterator {
    private static final PhpString PARTS = PhpString.permanent("appended iterators");
    private static final PhpString PARTS_WALK = PhpString.permanent("walk of the appended iterators");

    private final OwnedField<ObjectIterator> partsWalk = temporaryField(PARTS_WALK);
    private final OwnedField<ArrayIterator> parts = field(PARTS);

    AppendIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct()")
    void construct(Call call) {
        checkFresh(call);
        parts.set((ArrayIterator) vm.newObject("ArrayIterator"));
        partsWalk.set(ObjectIterator.open(vm, parts.get(), false));
        markConstructed();
    }

    @Builtin("#[Tentative] public function append(Iterator $iterator): void")
    void append(PhpObject part) {
        checkConstructed();
        boolean isPartSpent = partsWalk.get().valid() && !innerIsValid();
        parts.get().writeElement(null, part);
        if (isPartSpent) {
            partsWalk.get().next();
        }
        if (!innerIsValid()) {
            if (!partsWalk.get().valid()) {
                partsWalk.get().rewind();
            }
            enterPart();
            fetchFromAnyPart();
        }
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void moveToFirstPart() {
        checkConstructed();
        partsWalk.get().rewind();
        if (enterPart()) {
            fetchFromAnyPart();
        }
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean hasElement() {
        return valid();
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value fetchAgain() {
        fetchIfValid();
        return current();
    }

    @Builtin("#[Tentative] public function next(): void")
    void moveOn() {
        if (innerIsValid()) {
            step();
        }
        fetchFromAnyPart();
    }

    @Builtin("#[Tentative] public function getIteratorIndex(): ?int")
    Value getIteratorIndex() {
        checkConstructed();
        return partsWalk.get().key();
    }

    @Builtin("#[Tentative] public function getArrayIterator(): ArrayIterator")
    PhpObject getArrayIterator() {
        checkConstructed();
        return parts.get().retain();
    }

    private boolean enterPart() {
        unwrap();
        if (!partsWalk.get().valid()) {
            return false;
        }
        Value part = partsWalk.get().current().deref();
        if (!ObjectIterator.isTraversable(vm, part)) {
            throw vm.typeError("AppendIterator can only hold iterators, " + TypeNames.ofValue(part) + " found");
        }
        wrap(((PhpObject) part).retain());
        restart();
        return true;
    }

    private void fetchFromAnyPart() {
        while (!innerIsValid()) {
            partsWalk.get().next();
            if (!enterPart()) {
                return;
            }
        }
        fetch();
    }
}
