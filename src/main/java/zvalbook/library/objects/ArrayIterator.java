package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.ForwardingWalk;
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
public final class ArrayIterator extends ArrayWrapper implements ForwardingWalk.Source {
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
        PhpArray table = table();
        if (cursor == null) {
            cursor = new ArrayCursor(table, 0);
        }
        cursor.follow(table);
        return cursor;
    }

    private int position() {
        return firstVisibleFrom(cursor().position());
    }

    @Override
    @Builtin("#[Tentative] public function rewind(): void")
    public void rewind() {
        cursor().moveTo(0);
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value current() {
        Value element = element();
        return element == null ? Tag.NULL : element.retain();
    }

    /** The borrowed element at its position, if there is one. */
    public @Nullable Value element() {
        int position = position();
        return position == PhpArray.NONE ? null : table().resolvedAt(position).deref();
    }

    @Override
    @Builtin("#[Tentative] public function key(): string|int|null")
    public Value key() {
        int position = position();
        return position == PhpArray.NONE ? Tag.NULL : table().keyAt(position).retain();
    }

    @Override
    @Builtin("#[Tentative] public function next(): void")
    public void next() {
        int position = position();
        if (position != PhpArray.NONE) {
            cursor().moveTo(position + 1);
        }
    }

    @Override
    @Builtin("#[Tentative] public function valid(): bool")
    public boolean valid() {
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
        return ForwardingWalk.suits(this) ? new ForwardingWalk(this, Long.BYTES, byRef) : null;
    }

    /** As spl_array_it_get_current_data(), which makes the element a reference for a foreach by reference. */
    @Override
    public Value elementForWalk(boolean byRef) {
        int position = position();
        if (position == PhpArray.NONE) {
            return Tag.NULL;
        }
        Indirect element = table().placeAt(position);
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
    public PhpObject cloneState() {
        ArrayIterator copy = new ArrayIterator(vm, PhpClass.of(this));
        copy.imitate(this, storage() == null ? null : retain());
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        super.listPlainState(edges);
        edges.addState(cursor == null ? 0 : cursor.position());
    }

    /** spl_array_object_free_storage() closes the cursor before it lets go of the array. */
    @Override
    protected void beforeFree() {
        if (cursor != null) {
            cursor.close();
        }
    }
}
