package zvalbook.library.variables;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.objects.PropertyTables;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Writes PHP's serialization format. An object or a reference met again is written as the number of its first time. */
final class Serializer {
    private final Call call;
    private final Numbering numbering;
    private final TextBuffer text;

    Serializer(Call call, Numbering numbering, TextBuffer text) {
        this.call = call;
        this.numbering = numbering;
        this.text = text;
    }

    /** An array at the root may come once more inside itself before it counts as recursive. */
    void writeRoot(Value value) {
        if (value instanceof PhpArray array) {
            numbering.last++;
            writeTable("a:", array, false);
        } else {
            write(value, false);
        }
    }

    void writeHeld(Value value) {
        try (ValueScope scope = call.scope()) {
            scope.holdAsVariable(value.retain());
            write(value, false);
        }
    }

    TextBuffer text() {
        return text;
    }

    /** Within a shared array, even an object with a single holder may be met twice. */
    private void write(Value element, boolean isInSharedArray) {
        call.pollInterrupt();
        call.descend();
        try {
            writeLevel(element, isInSharedArray);
        } finally {
            call.ascend();
        }
    }

    private void writeLevel(Value element, boolean isInSharedArray) {
        if (writeBackReference(element, isInSharedArray)) {
            return;
        }
        Value value = element.deref();
        if (value instanceof PhpString string) {
            writeString(string);
        } else if (value instanceof PhpArray array) {
            writeArray(array, element instanceof Ref, isInSharedArray || array.isShared());
        } else if (value instanceof PhpObject object) {
            try (ValueScope scope = call.scope()) {
                scope.hold(object.retain());
                writeObject(object);
            }
        } else if (value instanceof PhpFloat number) {
            text.append("d:"
                    + FloatFormat.format(number.value(), call.vm().settings().serializePrecision()) + ";");
        } else if (value instanceof Tag) {
            text.append(value == Tag.NULL ? "N;" : value == Tag.TRUE ? "b:1;" : "b:0;");
        } else {
            text.append("i:" + (value instanceof PhpInt ? value : 0) + ";");
        }
    }

    private boolean writeBackReference(Value element, boolean isInSharedArray) {
        numbering.last++;
        Value identity = element.deref() instanceof PhpObject object ? object : element;
        if (!mayComeAgain(element, isInSharedArray)) {
            return false;
        }
        Integer number = numbering.findOrAdd(identity);
        if (number == null) {
            return false;
        }
        if (number == Numbering.WRITTEN_AS_NULL) {
            text.append("N;");
        } else {
            // In php_add_var_hash(), a reference that was seen before takes no new number.
            numbering.last -= element instanceof Ref ? 1 : 0;
            text.append((element instanceof Ref ? "R:" : "r:") + number + ";");
        }
        return true;
    }

    /** An object's own __serialize() or __sleep() can give it a second holder while it is being written. */
    private static boolean mayComeAgain(Value element, boolean isInSharedArray) {
        if (!(element instanceof PhpObject object)) {
            return element instanceof Ref;
        }
        PhpClass type = PhpClass.of(object);
        PhpArray table = object.propertyTable();
        return isInSharedArray
                || object.refcount() > 1
                || (table != null && table.isShared())
                || type.method("__serialize") != null
                || type.method("__sleep") != null;
    }

    private void writeString(PhpString string) {
        String head = "s:" + string.length() + ":\"";
        text.reserve(head.length() + string.length() + 2L);
        text.append(head).append(string).append("\";");
    }

    private void writeString(String kind, String latin1, String end) {
        text.append(kind + latin1.length() + ":\"").append(latin1).append('"').append(end);
    }

    /** A cycle through a reference ends at that reference's number; one through a lone reference is cut here. */
    private void writeArray(PhpArray array, boolean isNumbered, boolean isShared) {
        if (!isNumbered && !array.beginVisit()) {
            text.append("N;");
            return;
        }
        try {
            writeTable("a:", array, isShared);
        } finally {
            if (!isNumbered) {
                array.endVisit();
            }
        }
    }

    private void writeTable(String kind, PhpArray table, boolean isShared) {
        try (ValueScope scope = call.scope()) {
            scope.hold(table.retain());
            writeEntries(kind, table.entries(), isShared);
        }
    }

    private void writeEntries(String kind, Iterable<PhpArray.Entry> entries, boolean isShared) {
        int count = 0;
        for (Iterator<PhpArray.Entry> counter = entries.iterator(); counter.hasNext(); counter.next()) {
            count++;
        }
        text.append(kind + count + ":{");
        for (PhpArray.Entry entry : entries) {
            if (entry.key() instanceof PhpString name) {
                writeString(name);
            } else {
                text.append("i:" + entry.key() + ";");
            }
            write(entry.value().refcount() == 1 ? entry.value().deref() : entry.value(), isShared);
        }
        text.append('}');
    }

    private void writeObject(PhpObject object) {
        PhpClass type = PhpClass.of(object);
        Serialization.checkAllowed(call, type, "Serialization");
        if (type.isEnum()) {
            writeString("E:", type.name() + ":" + object.valueAt(0), ";");
        } else if (type.method("__serialize") != null) {
            writeChosenData(object);
        } else if (call.vm().instanceOf(object, "Serializable")) {
            writeCustom(object);
        } else if (type.method("__sleep") != null) {
            writeChosenProperties(object);
        } else if (PropertyTables.isJustSlots(call.handlersOf(object))) {
            writeString("O:", type.displayName(), ":");
            writeEntries("", DeclaredProperties.of(object), false);
        } else {
            try (ValueScope scope = call.scope()) {
                PhpArray table = scope.hold(call.handlersOf(object).propertiesFor(Purpose.SERIALIZE));
                writeAllProperties(object, table);
            }
        }
    }

    private void writeChosenData(PhpObject object) {
        String name = object.layout().displayName();
        try (ValueScope scope = call.scope()) {
            Value result = scope.holdAsVariable(call.vm().callMethod(object, "__serialize"));
            if (!(result instanceof PhpArray data)) {
                throw call.typeError(name + "::__serialize() must return an array");
            }
            writeString("O:", name, ":");
            writeTable("", data, data.isShared());
        }
    }

    private void writeAllProperties(PhpObject object, PhpArray table) {
        String name = object.layout().displayName();
        if (name.equals(Serialization.INCOMPLETE_CLASS)
                && table.get(Serialization.ORIGINAL_NAME) instanceof PhpString original) {
            List<PhpArray.Entry> rest = new ArrayList<>();
            table.entries().forEach(rest::add);
            rest.removeIf(entry -> entry.key().equals(Serialization.ORIGINAL_NAME));
            writeString("O:", original.toString(), ":");
            writeEntries("", rest, true);
        } else {
            writeString("O:", name, ":");
            // Two counts are expected on the table: the object's and this call's.
            writeTable("", table, table.refcount() > 2);
        }
    }

    private void writeCustom(PhpObject object) {
        Serialization.Nesting nesting = Serialization.Nesting.of(call);
        nesting.writing = numbering;
        Value data;
        try {
            data = call.vm().callMethod(object, "serialize");
        } finally {
            nesting.writing = null;
        }
        try (ValueScope scope = call.scope()) {
            writeCustomData(object, scope.hold(data));
        }
    }

    private void writeCustomData(PhpObject object, Value data) {
        if (data instanceof PhpString string) {
            writeString("C:", object.layout().displayName(), ":" + string.length() + ":{");
            text.append(string).append('}');
        } else if (data == Tag.NULL) {
            numbering.markWrittenAsNull(object);
            text.append("N;");
        } else {
            throw call.error("Exception", object.layout().displayName() + "::serialize() must return a string or NULL");
        }
    }

    private void writeChosenProperties(PhpObject object) {
        try (ValueScope scope = call.scope()) {
            Value names = scope.hold(call.vm().callMethod(object, "__sleep"));
            PhpArray chosen = scope.hold(new SleepingProperties(call, object).named(names));
            if (chosen == null) {
                text.append("N;");
            } else {
                writeString("O:", object.layout().displayName(), ":");
                writeTable("", chosen, false);
            }
        }
    }
}
