package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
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

/** Several iterators in a row. They are kept in an ArrayIterator, whose position says which is the inner one. */
@BuiltinClass(value = "class AppendIterator extends IteratorIterator {}", stateBytes = IteratorIterator.STATE_BYTES)
final class AppendIterator extends IteratorIterator {
    private static final PhpString PARTS = PhpString.permanent("appended iterators");
    private static final PhpString PARTS_WALK = PhpString.permanent("walk of the appended iterators");

    private @Nullable ArrayIterator parts;
    private @Nullable ObjectIterator partsWalk;

    AppendIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct()")
    void construct(Call call) {
        checkFresh(call);
        parts = (ArrayIterator) vm.newObject("ArrayIterator");
        partsWalk = ObjectIterator.open(vm, parts, false);
        markConstructed();
    }

    @Builtin("#[Tentative] public function append(Iterator $iterator): void")
    void append(PhpObject part) {
        checkConstructed();
        boolean isPartSpent = partsWalk.valid() && !innerIsValid();
        parts.writeElement(null, part);
        if (isPartSpent) {
            partsWalk.next();
        }
        if (!innerIsValid()) {
            if (!partsWalk.valid()) {
                partsWalk.rewind();
            }
            enterPart();
            fetchFromAnyPart();
        }
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void moveToFirstPart() {
        checkConstructed();
        partsWalk.rewind();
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
        return partsWalk.key();
    }

    @Builtin("#[Tentative] public function getArrayIterator(): ArrayIterator")
    PhpObject getArrayIterator() {
        checkConstructed();
        return parts.retain();
    }

    private boolean enterPart() {
        unwrap();
        if (!partsWalk.valid()) {
            return false;
        }
        Value part = partsWalk.current().deref();
        if (!ObjectIterator.isTraversable(vm, part)) {
            throw vm.typeError("AppendIterator can only hold iterators, " + TypeNames.ofValue(part) + " found");
        }
        wrap(((PhpObject) part).retain());
        restart();
        return true;
    }

    private void fetchFromAnyPart() {
        while (!innerIsValid()) {
            partsWalk.next();
            if (!enterPart()) {
                return;
            }
        }
        fetch();
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.addIfSet(Edges.Kind.INTERNAL, PARTS_WALK, partsWalk);
        edges.addIfSet(Edges.Kind.INTERNAL, PARTS, parts);
    }

    @Override
    protected void freeState(Heap heap) {
        super.freeState(heap);
        ObjectIterator oldWalk = partsWalk;
        partsWalk = null;
        heap.releaseTemporary(oldWalk);
        PhpObject oldParts = parts;
        parts = null;
        heap.release(oldParts);
    }
}
