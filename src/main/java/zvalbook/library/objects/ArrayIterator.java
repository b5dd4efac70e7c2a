package zvalbook.library.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** An array, or a view of an ArrayObject, with a position that follows its element through changes. */
@BuiltinClass(
        value = {
            "class ArrayIterator implements SeekableIterator, ArrayAccess, Serializable, Countable {"
                    + ArrayWrapper.CONSTANTS + "}",
            "interface SeekableIterator extends Iterator { #[Tentative] public function seek(int $offset): void; }"
        },
        stateBytes = ArrayWrapper.STATE_BYTES)
public final class ArrayIterator extends ArrayWrapper {
    private static final List<String> STEPS = List.of("rewind", "valid", "current", "key", "next");

    private @Nullable ArrayCursor cursor;

    ArrayIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Override
    String baseName() {
        return "ArrayIterator";
    }

    @Builtin("public function __construct(object|array $array = [], int $flags = 0)")
    void construct(Call call, Value source, long flags) {
        if (call.argumentCount() > 0) {
            setFlags(flags);
            wrap(call, source, call.argumentCount() == 1);
        }
    }

    private ArrayCursor cursor() {
        if (cursor == null) {
            cursor = new ArrayCursor(table(), 0);
        }
        cursor.follow(table());
        return cursor;
    }

    private int position() {
        return firstVisibleFrom(cursor().position());
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind() {
        cursor().moveTo(0);
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value current() {
        Value element = element();
        return element == null ? Tag.NULL : element.retain();
    }

    /** The borrowed element at its position, if there is one. */
    public @Nullable Value element() {
        return valid() ? table().resolvedAt(position()).deref() : null;
    }

    @Builtin("#[Tentative] public function key(): string|int|null")
    Value key() {
        return valid() ? table().keyAt(position()).retain() : Tag.NULL;
    }

    @Builtin("#[Tentative] public function next(): void")
    void next() {
        if (valid()) {
            cursor().moveTo(position() + 1);
        }
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        return position() != PhpArray.NONE;
    }

    @Builtin("#[Tentative] public function seek(int $offset): void")
    void seek(long offset) {
        if (offset >= 0) {
            rewind();
        }
        for (long step = 0; step < offset && valid(); step++) {
            next();
        }
        if (offset < 0 || !valid()) {
            throw vm.error("OutOfBoundsException", "Seek position " + offset + " is out of range");
        }
    }

    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        return STEPS.stream().anyMatch(this::overrides) ? null : new Walk(this, byRef);
    }

    @Override
    public PhpObject cloneState() {
        ArrayIterator copy = new ArrayIterator(vm, PhpClass.of(this));
        copy.imitate(this, storage() == null ? null : retain());
        return copy;
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.addState(cursor == null ? 0 : cursor.position());
    }

    @Override
    protected void freeState(Heap heap) {
        if (cursor != null) {
            cursor.close();
        }
        super.freeState(heap);
    }

    /** A foreach moves the iterator's own position, without calling its methods. */
    private static final class Walk extends ObjectIterator {
        private final ArrayIterator source;
        private final boolean byRef;

        Walk(ArrayIterator source, boolean byRef) {
            super(source.vm, source, PLAIN_STATE_BYTES + 8);
            this.source = source;
            this.byRef = byRef;
        }

        @Override
        public void rewind() {
            source.rewind();
        }

        @Override
        public boolean valid() {
            return source.valid();
        }

        @Override
        public Value current() {
            if (!valid()) {
                return Tag.NULL;
            }
            Indirect element = source.table().placeAt(source.position());
            if (!byRef || element.get() instanceof Ref) {
                return element.get();
            }
            PropertyInfo typed = element.owner() instanceof PhpObject object
                    ? PhpClass.of(object).slotType(element.index())
                    : null;
            if (typed != null && typed.isReadonly()) {
                throw vm.error("Cannot acquire reference to readonly property " + typed.fullName());
            }
            Ref ref = vm.heap().makeRef(element);
            if (typed != null) {
                ref.addTypeSource(vm.heap(), typed);
            }
            return ref;
        }

        @Override
        public Value key() {
            return source.key();
        }

        @Override
        public void next() {
            source.next();
        }
    }
}
