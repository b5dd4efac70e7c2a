package zvalbook.library.variables;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Conversion;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.bind.Call;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.objects.ObjectViews;

/** Writes PHP's serialization format. An object or a reference met again is written as the number of its first time. */
final class Serializer {
    /** Numbers the values in the order written, and holds those that may come again. */
    static final class Numbering {
        private static final int WRITTEN_AS_NULL = -1;

        private final IdentityHashMap<Value, Integer> numbers = new IdentityHashMap<>();
        private final List<Value> held = new ArrayList<>();
        private int last;

        void release(Heap heap) {
            held.forEach(heap::release);
        }
    }

    private final Call call;
    private final Numbering numbering;
    private final TextBuffer text;

    Serializer(Call call, Numbering numbering) {
        this.call = call;
        this.numbering = numbering;
        this.text = new TextBuffer(call.heap());
    }

    PhpString writeDocument(Value value) {
        writeRoot(value);
        return text.toBuilt();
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
        value.retain();
        try {
            write(value, false);
        } finally {
            call.heap().release(value);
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
            writeString("s:", string.toString(), ";");
        } else if (value instanceof PhpArray array) {
            writeArray(array, element instanceof Ref, isInSharedArray || array.isShared());
        } else if (value instanceof PhpObject object) {
            object.retain();
            try {
                writeObject(object);
            } finally {
                call.heap().releaseTemporary(object);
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
        Integer number = numbering.numbers.putIfAbsent(identity, numbering.last);
        if (number == null) {
            numbering.held.add(identity.retain());
        } else if (number == Numbering.WRITTEN_AS_NULL) {
            text.append("N;");
        } else {
            // A reference is the same slot again, so it takes no number of its own.
            numbering.last -= element instanceof Ref ? 1 : 0;
            text.append((element instanceof Ref ? "R:" : "r:") + number + ";");
        }
        return number != null;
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
        table.retain();
        try {
            writeEntries(kind, table.entries(), isShared);
        } finally {
            call.heap().releaseTemporary(table);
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
                writeString("s:", name.toString(), ";");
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
        } else if (ObjectViews.isJustSlots(call.vm(), object)) {
            writeString("O:", type.displayName(), ":");
            writeEntries("", DeclaredProperties.of(object), false);
        } else {
            writeAllProperties(object, call.hold(ObjectViews.forExport(call.vm(), object)));
        }
    }

    private void writeChosenData(PhpObject object) {
        String name = object.layout().displayName();
        Value result = call.vm().callMethod(object, "__serialize");
        try {
            if (!(result instanceof PhpArray data)) {
                throw call.typeError(name + "::__serialize() must return an array");
            }
            writeString("O:", name, ":");
            writeTable("", data, data.isShared());
        } finally {
            call.heap().release(result);
        }
    }

    private void writeAllProperties(PhpObject object, PhpArray table) {
        String name = object.layout().displayName();
        if (name.equals(Serialization.INCOMPLETE_CLASS)
                && table.get(Serialization.ORIGINAL_NAME) instanceof PhpString original) {
            PhpArray rest = call.hold(call.heap().duplicate(table));
            rest.remove(Serialization.ORIGINAL_NAME);
            writeString("O:", original.toString(), ":");
            writeTable("", rest, true);
        } else {
            writeString("O:", name, ":");
            // Besides its object, this call holds the table.
            writeTable("", table, table.refcount() > 2);
        }
    }

    private void writeCustom(PhpObject object) {
        Serialization.Nesting nesting = Serialization.Nesting.of(call);
        nesting.writing = numbering;
        Value data;
        try {
            data = call.hold(call.vm().callMethod(object, "serialize"));
        } finally {
            nesting.writing = null;
        }
        if (data instanceof PhpString string) {
            writeString("C:", object.layout().displayName(), ":" + string.length() + ":{");
            text.append(string).append('}');
        } else if (data == Tag.NULL) {
            numbering.numbers.replace(object, Numbering.WRITTEN_AS_NULL);
            text.append("N;");
        } else {
            throw call.error("Exception", object.layout().displayName() + "::serialize() must return a string or NULL");
        }
    }

    private void writeChosenProperties(PhpObject object) {
        String complaint = object.layout().displayName()
                + "::__sleep() should return an array only containing the names of instance-variables to serialize";
        if (!(call.hold(call.vm().callMethod(object, "__sleep")) instanceof PhpArray names)) {
            call.warn(complaint);
            text.append("N;");
            return;
        }
        PhpArray table = call.hold(ObjectViews.forExport(call.vm(), object));
        PhpArray chosen = call.heap().newArray(names.count());
        try {
            for (PhpArray.Entry entry : names.entries()) {
                if (!(entry.value().deref() instanceof PhpString)) {
                    call.warn(complaint);
                }
                choose(object, table, call.hold(Conversion.toString(call, entry.value())), chosen);
            }
            writeString("O:", object.layout().displayName(), ":");
            writeTable("", chosen, false);
        } finally {
            call.heap().releaseTemporary(chosen);
        }
    }

    /** The name may be that of a public, a private or a protected property. An uninitialized one is left out. */
    private void choose(PhpObject object, PhpArray table, PhpString name, PhpArray chosen) {
        for (String prefix : List.of("", "\0" + object.layout().displayName() + "\0", "\0*\0")) {
            int position = table.find(PhpString.permanent(prefix + name));
            Value value = position == PhpArray.NONE ? null : table.resolvedAt(position);
            if (value != null) {
                if (chosen.find(table.keyAt(position)) == PhpArray.NONE) {
                    chosen.put(table.keyAt(position), value.retain());
                } else {
                    call.warn("\"" + name + "\" is returned from __sleep() multiple times");
                }
                return;
            }
            if (position != PhpArray.NONE
                    && object.layout().slotType(table.placeAt(position).index()) != null) {
                return;
            }
        }
        call.warn("\"" + name + "\" returned as member variable from __sleep() but does not exist");
    }
}
