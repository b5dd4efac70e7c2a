package zvalbook.vm.runtime.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.MagicMethodTable;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** A foreach over an object with hooks: its declared properties, each read when its turn comes, then its dynamic ones. */
public final class HookedIterator extends ObjectIterator {
    private static final int STATE_BYTES = 112;

    private final boolean byRef;
    private final @Nullable PhpClass scope;
    private final List<PropertyInfo> declared;
    private final ArrayCursor dynamic;
    private int position;
    private @Nullable Value key;
    private @Nullable Value current;

    public HookedIterator(Vm vm, PhpObject object, boolean byRef, @Nullable PhpClass scope) {
        super(vm, object, STATE_BYTES);
        this.byRef = byRef;
        this.scope = scope;
        declared = HookedViews.readable(PhpClass.of(object));
        declared.removeIf(property -> !HookedViews.isSeen(object, property, scope));
        dynamic = new ArrayCursor(vm.handlersOf(object).writableProperties(), 0);
    }

    @Override
    public void rewind() {}

    @Override
    public boolean valid() {
        while (current == null && position < declared.size()) {
            PropertyInfo property = declared.get(position++);
            key = property.name();
            current = byRef ? referenceTo(property) : HookedViews.read(vm, subject, property);
        }
        if (current == null) {
            nextDynamic();
        }
        return current != null;
    }

    private @Nullable Value referenceTo(PropertyInfo property) {
        if (!property.isHooked()) {
            return subject.rawAt(property.slot()) == null
                    ? null
                    : ObjectViews.referenceTo(vm, subject, new Indirect(subject, property.slot()))
                            .retain();
        }
        if (property.getter() == null || !property.getter().header().returnsRef()) {
            throw vm.error(
                    "Cannot create reference to property " + subject.layout().displayName() + "::$" + property.name());
        }
        Value value = MagicMethodTable.callForReference(vm, property.getter(), subject);
        return value instanceof Ref ? value : vm.heap().newRef(value);
    }

    private void nextDynamic() {
        PhpArray table = vm.handlersOf(subject).writableProperties();
        dynamic.follow(table);
        int at = table.firstFrom(dynamic.position());
        while (at != PhpArray.NONE
                && (table.rawAt(at) instanceof Indirect
                        || ObjectViews.visibleName(subject, table, at, scope) == null)) {
            at = table.firstFrom(at + 1);
        }
        if (at != PhpArray.NONE) {
            dynamic.moveTo(at + 1);
            key = table.keyAt(at).retain();
            current = (byRef ? vm.heap().makeRef(table.placeAt(at)) : table.valueAt(at)).retain();
        }
    }

    @Override
    public Value current() {
        return current;
    }

    @Override
    public Value key() {
        return key.retain();
    }

    @Override
    public void next() {
        Value oldKey = key;
        Value old = current;
        key = null;
        current = null;
        vm.heap().release(oldKey);
        vm.heap().release(old);
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.addState(position);
        edges.addState(dynamic == null ? 0 : dynamic.position());
        edges.addIfSet(Edges.Kind.INTERNAL, PhpString.permanent("key"), key);
        edges.addIfSet(Edges.Kind.INTERNAL, PhpString.permanent("current"), current);
    }

    @Override
    protected void freeState(Heap heap) {
        // Memory may have run out in the constructor.
        if (dynamic != null) {
            dynamic.close();
        }
        next();
        super.freeState(heap);
    }
}
