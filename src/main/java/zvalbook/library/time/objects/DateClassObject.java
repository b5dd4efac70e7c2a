package zvalbook.library.time.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.time.ResultArray;
import zvalbook.library.variables.PropertyName;
import zvalbook.profile.Severity;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * What the objects of all date classes share. Their value lies in C structs, and they show it under the names of
 * properties that they do not have. Those names are also how they are stored and restored.
 */
abstract class DateClassObject extends BuiltinObject implements PhpObject.Summarized {
    DateClassObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    abstract boolean isInitialized();

    /** Adds the value's parts to a table. The object is initialized. */
    abstract void addFields(ResultArray table);

    /** Takes the value from a table of its parts, and returns false if they do not make one. */
    abstract boolean restoreFields(PhpArray table);

    abstract boolean isField(String name);

    /** A new object of the class on which a static method was called, which the call holds until it ends. */
    static <T extends DateClassObject> T newOfCalledClass(Call call, Class<T> kind) {
        PhpClass type = call.frame().staticClass();
        type.checkInstantiable();
        return kind.cast(call.hold(type.instantiate()));
    }

    /** A new object of a builtin class, which the call holds until it ends. */
    static <T extends DateClassObject> T newHeld(Call call, String className, Class<T> kind) {
        return kind.cast(call.hold(call.vm().newObject(className)));
    }

    static PhpClass builtinAncestor(PhpClass type) {
        return type.isBuiltin() ? type : builtinAncestor(type.parent());
    }

    static @Nullable Value field(PhpArray table, String name) {
        int position = table.find(PhpString.permanent(name));
        return position == PhpArray.NONE ? null : table.resolvedAt(position);
    }

    final void checkInitialized() {
        if (!isInitialized()) {
            PhpClass type = PhpClass.of(this);
            String lineage = type.isBuiltin()
                    ? ""
                    : " (inheriting " + builtinAncestor(type).displayName() + ")";
            throw DateErrors.uninitialized(vm, type.displayName() + lineage);
        }
    }

    /** The fields, and then the real properties. */
    @Builtin("public function __serialize(): array")
    final PhpArray saveState(Call call) {
        checkInitialized();
        ResultArray state = ResultArray.in(call);
        addFields(state);
        for (PhpArray.Entry property : super.properties().entries()) {
            if (state.array().find(property.key()) == PhpArray.NONE) {
                state.array().put(property.key(), property.value().retain());
            }
        }
        return state.owned();
    }

    /** For __set_state() and __wakeup(). */
    final DateClassObject restoreValue(PhpArray data) {
        if (!restoreFields(data)) {
            throw vm.error("Invalid serialization data for "
                    + builtinAncestor(PhpClass.of(this)).displayName() + " object");
        }
        return this;
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'this method is obsolete, as serialization hooks"
            + " are provided by __unserialize() and __serialize()')] #[Tentative] public function __wakeup(): void")
    final void wakeUp() {
        restoreValue(properties());
    }

    /** It also assigns the real properties, each from the scope that its name tells. */
    @Builtin("public function __unserialize(array $data): void")
    final void restoreState(Call call, PhpArray data) {
        restoreValue(data);
        for (PhpArray.Entry entry : data.entries()) {
            call.pollInterrupt();
            if (entry.key() instanceof PhpString key && !(entry.value() instanceof Ref) && !isField(key.toString())) {
                restoreProperty(call, PropertyName.of(key), entry.value());
            }
        }
    }

    private void restoreProperty(Call call, PropertyName name, Value value) {
        if (name.isMalformed()) {
            call.report(Severity.NOTICE, name.complaint());
            return;
        }
        boolean isPrivate = name.owner() != null && !name.owner().equals("*");
        PhpClass scope = isPrivate ? vm.classes().load(name.owner()) : PhpClass.of(this);
        if (scope != null) {
            try (ValueScope temporary = call.scope()) {
                property(temporary.hold(vm.heap().newString(name.name())), scope)
                        .write(value, false, false);
            }
        }
    }

    @Override
    public boolean hidesProperties() {
        return true;
    }

    /** A copy of the real properties, with the fields after them. */
    @Override
    public PhpArray shownProperties() {
        try (ValueScope scope = new ValueScope(vm)) {
            PhpArray shown = scope.hold(vm.heap().duplicate(properties()));
            if (isInitialized()) {
                addFields(new ResultArray(vm.heap(), shown));
            }
            return shown.retain();
        }
    }

    @Override
    public boolean getsTableFromCollector() {
        return true;
    }
}
