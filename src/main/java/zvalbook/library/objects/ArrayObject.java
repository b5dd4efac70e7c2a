package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** An array behind an object's handle, so that assignment shares it for good. */
@BuiltinClass(
        value = "class ArrayObject implements IteratorAggregate, ArrayAccess, Serializable, Countable {"
                + ArrayWrapper.CONSTANTS + "}",
        stateBytes = ArrayWrapper.STATE_BYTES)
final class ArrayObject extends ArrayWrapper {
    private @Nullable PhpClass chosenIteratorClass;

    ArrayObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Override
    String baseName() {
        return "ArrayObject";
    }

    @Builtin(
            "public function __construct(object|array $array = [], int $flags = 0, string $iteratorClass = 'ArrayIterator')")
    void construct(Call call, Value source, long flags, PhpString iteratorClass) {
        if (call.argumentCount() > 0) {
            chosenIteratorClass = iteratorClassNamed(call, 3, iteratorClass);
            setFlags(flags);
            wrap(call, source, call.argumentCount() == 1);
        }
    }

    @Builtin("#[Tentative] public function getIterator(): Iterator")
    PhpObject getIterator() {
        ArrayWrapper iterator = (ArrayWrapper) iteratorClass().instantiate();
        iterator.imitate(this, retain());
        return iterator;
    }

    @Builtin("#[Tentative] public function exchangeArray(object|array $array): array")
    PhpArray exchangeArray(Call call, Value source) {
        checkNotSorting();
        PhpArray old = call.hold(getArrayCopy());
        wrap(call, source, true);
        return old.retain();
    }

    @Builtin("#[Tentative] public function setIteratorClass(string $iteratorClass): void")
    void setIteratorClass(Call call, PhpString name) {
        chosenIteratorClass = iteratorClassNamed(call, 1, name);
    }

    @Builtin("#[Tentative] public function getIteratorClass(): string")
    PhpString getIteratorClass() {
        return iteratorClass().name().retain();
    }

    PhpClass iteratorClass() {
        return chosenIteratorClass == null ? vm.classes().require("ArrayIterator") : chosenIteratorClass;
    }

    private static PhpClass iteratorClassNamed(Call call, int position, PhpString name) {
        PhpClass type = call.vm().classes().load(name.toString());
        if (type == null || !canIterate(call, type)) {
            throw call.typeError(
                    position,
                    "must be a class name derived from ArrayIterator, " + PhpString.beforeNul(name.toString())
                            + " given");
        }
        return type;
    }

    static boolean canIterate(Call call, PhpClass type) {
        return type.isA(call.vm().classes().require("ArrayIterator"));
    }

    @Override
    public PhpObject cloneState() {
        ArrayObject copy = new ArrayObject(vm, PhpClass.of(this));
        copy.chosenIteratorClass = chosenIteratorClass;
        copy.imitate(this, storage() == null ? null : getArrayCopy());
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        super.listPlainState(edges);
        if (chosenIteratorClass != null) {
            edges.addState(chosenIteratorClass.name());
        }
        if (edges instanceof CodeInUse used) {
            used.add(chosenIteratorClass);
        }
    }
}
