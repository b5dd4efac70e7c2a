package zvalbook.library.iterators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;

/** An iterator around another. It holds the inner object twice, directly and through a walk, and a copy of its element. */
@BuiltinClass(
        value = {
            "class IteratorIterator implements OuterIterator {}",
            "interface OuterIterator extends Iterator { #[Tentative] public function getInnerIterator(): ?Iterator; }"
        },
        stateBytes = IteratorIterator.STATE_BYTES)
class IteratorIterator extends BuiltinObject {
    /** All the subclasses share one C struct. */
    static final int STATE_BYTES = 136;

    private static final PhpString INNER = PhpString.permanent("inner iterator");
    private static final PhpString WALK = PhpString.permanent("walk of the inner iterator");
    private static final PhpString CURRENT = PhpString.permanent("current value");
    private static final PhpString KEY = PhpString.permanent("current key");

    /** Steps taken since the last rewind. */
    long position;

    private boolean constructed;
    private final OwnedField<ObjectIterator> walk = temporaryField(WALK);
    private final OwnedField<Value> element = field(CURRENT);
    private final OwnedField<Value> elementKey = field(KEY);
    private final OwnedField<PhpObject> inner = field(INNER);

    IteratorIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Traversable $iterator, ?string $class = null)")
    final void constructAround(Call call, PhpObject source, @Nullable PhpString className) {
        checkFresh(call);
        PhpClass type = PhpClass.of(source);
        if (vm.instanceOf(source, "Iterator")) {
            wrap(source.retain());
            return;
        }
        PhpClass chosen = className == null ? type : vm.classes().load(className.toString());
        if (chosen == null || !type.isA(chosen) || !chosen.isA(vm.classes().require("IteratorAggregate"))) {
            throw vm.error(
                    "LogicException",
                    "Class to downcast to not found or not base class or does not implement Traversable");
        }
        wrap(InnerCalls.iteratorOf(vm, source, chosen));
    }

    final void checkFresh(Call call) {
        if (constructed) {
            throw vm.error(
                    "BadMethodCallException",
                    call.frame().function.scope().displayName()
                            + "::getIterator() must be called exactly once per instance");
        }
    }

    final void markConstructed() {
        constructed = true;
    }

    final void checkConstructed() {
        if (!constructed) {
            throw InnerCalls.notConstructed(vm);
        }
    }

    /** Takes an owned Traversable as the inner iterator. */
    final void wrap(PhpObject owned) {
        constructed = true;
        inner.set(owned);
        walk.set(ObjectIterator.open(vm, owned, false));
    }

    final void unwrap() {
        forget();
        inner.set(null);
        walk.set(null);
    }

    final PhpObject inner() {
        checkConstructed();
        return inner.get();
    }

    final ObjectIterator walk() {
        checkConstructed();
        if (walk.isEmpty()) {
            throw vm.error("The inner constructor wasn't initialized with an iterator instance");
        }
        return walk.get();
    }

    final boolean innerIsValid() {
        checkConstructed();
        return !walk.isEmpty() && walk.get().valid();
    }

    final void restart() {
        forget();
        position = 0;
        walk().rewind();
    }

    final void step() {
        forget();
        stepKeepingElement();
    }

    final void stepKeepingElement() {
        position++;
        walk().next();
    }

    /** Copies the inner iterator's element and key, if it has them. */
    final boolean fetchIfValid() {
        forget();
        boolean valid = innerIsValid();
        if (valid) {
            fetch();
        }
        return valid;
    }

    final void fetch() {
        forget();
        Value fetched = walk().current().retain();
        // The inner iterator's code may have moved this one meanwhile.
        element.set(fetched);
        elementKey.set(walk().key());
    }

    void forget() {
        if (!walk.isEmpty()) {
            walk.get().forgetElement();
        }
        element.set(null);
        elementKey.set(null);
    }

    /** The borrowed element, which may be a reference. */
    final @Nullable Value element() {
        return element.get();
    }

    final @Nullable Value elementKey() {
        return elementKey.get();
    }

    final void setElement(Value owned) {
        element.set(owned);
    }

    final void setElementKey(Value owned) {
        elementKey.set(owned);
    }

    @Builtin("#[Tentative] public function getInnerIterator(): ?Iterator")
    final @Nullable PhpObject getInnerIterator() {
        return inner() == null ? null : inner.get().retain();
    }

    @Builtin("#[Tentative] public function rewind(): void")
    final void rewind() {
        restart();
        fetchIfValid();
    }

    @Builtin("#[Tentative] public function valid(): bool")
    final boolean valid() {
        checkConstructed();
        return !element.isEmpty();
    }

    @Builtin("#[Tentative] public function key(): mixed")
    final Value key() {
        checkConstructed();
        return elementKey.isEmpty() ? Tag.NULL : elementKey.get().deref().retain();
    }

    @Builtin("#[Tentative] public function current(): mixed")
    final Value current() {
        return valid() ? element.get().deref().retain() : Tag.NULL;
    }

    @Builtin("#[Tentative] public function next(): void")
    final void next() {
        step();
        fetchIfValid();
    }

    @Override
    public final @Nullable PhpObject methodFallback() {
        return inner.get();
    }

    @Override
    public boolean getsTableFromCollector() {
        return true;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(position);
        edges.addState(constructed);
    }

    /** spl_dual_it_free_storage() lets go of the element before the walk. */
    @Override
    protected void beforeFree() {
        forget();
    }
}
