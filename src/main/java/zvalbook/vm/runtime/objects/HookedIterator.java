package zvalbook.vm.runtime.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Edges;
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
import zvalbook.vm.runtime.ownership.OwnedField;

/** {@code zend_hooked_object_iterator}: a foreach that reads each declared property in turn, then the dynamic ones. */
public final class HookedIterator extends ObjectIterator {
    private static final int STATE_BYTES = 112;
    private static final PhpString KEY = PhpString.permanent("key");
    private static final PhpString CURRENT = PhpString.permanent("current");

    private final boolean byRef;
    private final @Nullable PhpClass scope;
    private final List<PropertyInfo> declared;
    private final ArrayCursor dynamic;
    private int position;
    private final OwnedField<Value> key = field(KEY);
    private final OwnedField<Value> current = field(CURRENT);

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
        while (current.isEmpty() && position < declared.size()) {
            PropertyInfo property = declared.get(position++);
            key.set(property.name());
            current.set(byRef ? referenceTo(property) : HookedViews.read(vm, subject, property));
        }
        if (current.isEmpty()) {
            nextDynamic();
        }
        return !current.isEmpty();
    }

    private @Nullable Value referenceTo(PropertyInfo property) {
        if (!property.isHooked()) {
            return subject.rawAt(property.slot()) == null
                    ? null
                    : PropertyTables.referenceTo(vm, new Indirect(subject, property.slot()))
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
                        || PropertyTables.visibleName(subject, table, at, scope) == null)) {
            at = table.firstFrom(at + 1);
        }
        if (at != PhpArray.NONE) {
            dynamic.moveTo(at + 1);
            key.set(table.keyAt(at).retain());
            current.set((byRef ? vm.heap().makeRef(table.placeAt(at)) : table.valueAt(at)).retain());
        }
    }

    @Override
    public Value current() {
        return current.get();
    }

    @Override
    public Value key() {
        return key.get().retain();
    }

    @Override
    public void next() {
        key.set(null);
        current.set(null);
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(position);
        edges.addState(dynamic == null ? 0 : dynamic.position());
    }

    @Override
    protected void beforeFree() {
        // Memory may have run out in the constructor.
        if (dynamic != null) {
            dynamic.close();
        }
    }
}
