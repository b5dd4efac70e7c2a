package zvalbook.library.variables;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.library.support.DynamicProperties;
import zvalbook.library.variables.SerializedText.Malformed;
import zvalbook.operators.Conversion;
import zvalbook.profile.Severity;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.ownership.ValueScope;
import zvalbook.vm.runtime.types.TypedProperties;

/** Reads one serialized object or enum case. */
final class ObjectUnserializer {
    private final Call call;
    private final Vm vm;
    private final Unserializer reader;
    private final SerializedText text;
    private final Unserialized values;

    ObjectUnserializer(Call call, Unserializer reader, SerializedText text, Unserialized values) {
        this.call = call;
        this.vm = call.vm();
        this.reader = reader;
        this.text = text;
        this.values = values;
    }

    void read(Indirect slot) throws Malformed {
        int start = text.at;
        boolean isCustom = text.peek(0) == 'C';
        String name = readName(':');
        if (name.startsWith("\0") || name.startsWith("\\")) {
            throw text.failAt(start + 2);
        }
        if (!Serialization.isClassName(name)) {
            throw text.failAt(start);
        }
        PhpArray allowed = values.limits.allowedClasses();
        PhpClass known = allowed == null || allowed.find(PhpString.permanent(Symbol.lowerCase(name))) != PhpArray.NONE
                ? loadOrAskCallback(name)
                : null;
        PhpClass type = known != null ? known : vm.classes().require(Serialization.INCOMPLETE_CLASS);
        Serialization.checkAllowed(call, type, "Unserialization");
        long size = readSize(isCustom);
        boolean hasOwnFormat = type.isA(vm.classes().require("Serializable"));
        if (isCustom != hasOwnFormat && (isCustom || type.method("__unserialize") == null)) {
            if (!isCustom) {
                call.warning("Erroneous data format for unserializing '" + type.displayName() + "'");
                throw new Malformed();
            }
            call.warning("Class " + type.displayName() + " has no unserializer");
        }
        type.checkInstantiable();
        PhpObject object = type.instantiate();
        slot.set(object);
        if (known == null) {
            PhpArray table = call.handlersOf(object).writableProperties();
            PhpString key = vm.heap().newString(Serialization.ORIGINAL_NAME.toString());
            table.put(key, vm.heap().intern(name));
            vm.heap().release(key);
        }
        if (isCustom) {
            readCustom(object, text.take((int) size), hasOwnFormat);
        } else {
            readState(object, size);
        }
    }

    private String readName(char end) throws Malformed {
        int start = text.at;
        long length = SerializedText.saturated(text.head(Unserializer.COUNT, ":\""));
        if (length == 0 || length > text.remaining()) {
            throw text.failAt(start + 2);
        }
        String name = text.take((int) length);
        text.expect('"');
        text.expect(end);
        return name;
    }

    /** The number of properties, or of bytes in the class's own format. */
    private long readSize(boolean isCustom) throws Malformed {
        if (!isCustom && text.remaining() == 0) {
            call.warning("Bad unserialize data");
            throw text.failAt(text.at - 2);
        }
        long size = text.looseNumber();
        if (!isCustom && (size < 0 || size > text.remaining() / 2)) {
            throw new Malformed();
        }
        text.expect(':');
        text.expect('{');
        if (isCustom && (size < 0 || size >= text.remaining())) {
            call.warning(
                    "Insufficient data for unserializing - " + size + " required, " + text.remaining() + " present");
            throw new Malformed();
        }
        if (isCustom && text.peek((int) size) != '}') {
            throw text.failAt(text.at + (int) size);
        }
        return size;
    }

    private void readCustom(PhpObject object, String data, boolean hasOwnFormat) throws Malformed {
        text.expect('}');
        if (hasOwnFormat) {
            Serialization.Nesting nesting = Serialization.Nesting.of(call);
            try (ValueScope scope = call.scope()) {
                PhpString argument = scope.hold(vm.heap().newString(data));
                nesting.reading = values;
                vm.heap().release(vm.callMethod(object, "unserialize", argument));
            } finally {
                nesting.reading = null;
            }
        }
    }

    private void readState(PhpObject object, long count) throws Malformed {
        PhpClass type = PhpClass.of(object);
        Indirect data = type.method("__unserialize") != null ? values.newSlotOnStack() : null;
        boolean awakens = data != null || type.method("__wakeup") != null;
        boolean isRead = false;
        try {
            if (data != null) {
                PhpArray array = vm.heap().newHashedArray(count);
                data.set(array);
                reader.readElements(array, count);
            } else {
                PhpArray table = call.handlersOf(object).writableProperties();
                ArrayStorage.reserve(table, table.used() + count, false);
                reader.readEntries(count, key -> readProperty(object, table, key));
            }
            isRead = true;
        } finally {
            if (awakens && isRead) {
                values.awakenLater(object, data);
            } else if (awakens) {
                object.skipDestructor();
            }
        }
    }

    private void readProperty(PhpObject object, PhpArray table, Value key) throws Malformed {
        Indirect slot;
        try (ValueScope scope = call.scope()) {
            PhpString name = scope.hold(Conversion.toString(call, key));
            slot = table.placeAt(positionOf(object, table, name));
        }
        PropertyInfo typed = slot.owner() == object ? PhpClass.of(object).slotType(slot.index()) : null;
        if (typed != null && slot.get() instanceof Ref old) {
            old.removeTypeSource(typed);
        }
        values.keep(slot.get());
        slot.set(Tag.NULL);
        if (typed == null) {
            reader.read(slot);
        } else {
            readTyped(slot, typed);
        }
    }

    /** A value that does not fit the type is not left in the property. */
    private void readTyped(Indirect slot, PropertyInfo property) throws Malformed {
        boolean fits = false;
        try {
            reader.read(slot);
            TypedProperties.checkBindable(vm, property, slot, true);
            fits = true;
        } finally {
            if (slot.get() instanceof Ref ref && ref.typeSources().contains(property) && !fits) {
                ref.removeTypeSource(property);
            }
            if (!fits) {
                values.keep(slot.get());
                slot.set(null);
            }
        }
        if (slot.get() instanceof Ref ref && !ref.typeSources().contains(property)) {
            ref.addTypeSource(vm.heap(), property);
        }
    }

    /** Finds a declared property even if its visibility has changed since, and adds a dynamic one otherwise. */
    private int positionOf(PhpObject object, PhpArray table, PhpString key) throws Malformed {
        PhpClass type = PhpClass.of(object);
        int position = table.find(key);
        if (position != PhpArray.NONE) {
            return position;
        }
        PropertyName name = PropertyName.of(key);
        if (name.isMalformed()) {
            call.report(Severity.NOTICE, name.complaint());
            throw new Malformed();
        }
        PropertyInfo declared = type.property(PhpString.permanent(name.name()));
        if (declared != null
                && !declared.isStatic()
                && (name.owner() == null
                        || name.owner().equals("*")
                        || Symbol.sameName(name.owner(), type.displayName()))) {
            if (declared.isVirtual()) {
                call.warn("Cannot unserialize value for virtual property " + declared.fullName());
                throw new Malformed();
            }
            return table.findOrAdd(declared.mangledName());
        }
        if (DynamicProperties.admit(call, object, name.name())) {
            vm.pending().check();
        }
        return table.findOrAdd(key);
    }

    /** The owned case. */
    Value readEnumCase() throws Malformed {
        int start = text.at;
        String name = readName(';');
        int colon = name.indexOf(':');
        if (colon < 0) {
            call.warn("Invalid enum name '" + name + "' (missing colon)");
            throw text.failAt(start);
        }
        String className = name.substring(0, colon);
        String caseName = name.substring(colon + 1);
        if (!Serialization.isClassName(className)) {
            throw text.failAt(start);
        }
        PhpClass type = vm.classes().load(className);
        if (type == null || !type.isEnum()) {
            call.warn("Class '" + className + (type == null ? "' not found" : "' is not an enum"));
            throw text.failAt(start);
        }
        ClassConstant constant = type.constant(caseName);
        if (constant == null || !constant.isCase()) {
            String full = className + "::" + caseName;
            call.warn(constant == null ? "Undefined constant " + full : full + " is not an enum case");
            throw new Malformed();
        }
        return constant.value(vm).retain();
    }

    /** After the autoloaders, the function that unserialize_callback_func names may declare a missing class. */
    private @Nullable PhpClass loadOrAskCallback(String name) {
        PhpClass type = vm.classes().load(name);
        String function = type == null ? Directive.UNSERIALIZE_CALLBACK.text(call) : "";
        if (function.isEmpty()) {
            return type;
        }
        Callback callback = Callables.require(vm, PhpString.permanent(function));
        vm.heap().release(callback.call(call.hold(vm.heap().newString(name))));
        type = vm.classes().load(name);
        if (type == null) {
            call.warn("Function " + function + "() hasn't defined the class it was called for");
        }
        return type;
    }
}
