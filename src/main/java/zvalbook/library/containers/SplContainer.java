package zvalbook.library.containers;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.objects.SavedProperties;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectCasts;

/** What the SPL's containers share: how they defer to a subclass, and how they show and restore their properties. */
abstract class SplContainer extends BuiltinObject {
    private static final List<String> ITERATOR_METHODS = List.of("rewind", "valid", "current", "key", "next");

    SplContainer(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** Whether a foreach may bypass the methods of Iterator. If not, or by reference, the general rules apply. */
    final boolean walksItself(boolean byRef) {
        return !byRef && ITERATOR_METHODS.stream().noneMatch(this::overrides);
    }

    /** An owned copy of the properties as an array, for serializing. */
    final PhpArray members() {
        return ObjectCasts.withArrayKeys(vm.heap(), properties(), true);
    }

    /** A new table for __debugInfo() that has the properties, and room for some more entries. */
    final PhpArray debugTable(int more) {
        PhpArray properties = properties();
        PhpArray table = vm.heap().newArray(properties.count() + (long) more);
        for (PhpArray.Entry property : properties.entries()) {
            table.put(property.key(), property.value().retainAsElement());
        }
        return table;
    }

    /** Adds an owned value to a {@link #debugTable} as if it were a private property of a class. */
    final void showAsPrivate(PhpArray table, String className, String name, Value owned) {
        putNamed(table, "\0" + className + "\0" + name, owned);
    }

    /** The __debugInfo() of an SplObjectStorage, which a MultipleIterator has too. */
    final PhpArray describeStorage(ObjectTable table) {
        PhpArray info = debugTable(1);
        PhpArray pairs = vm.heap().newArray(0);
        table.forEach(entry -> {
            PhpArray pair = vm.heap().newArray(0);
            putNamed(pair, "obj", entry.object().retain());
            putNamed(pair, "inf", entry.info().retain());
            pairs.push(pair);
        });
        showAsPrivate(info, "SplObjectStorage", "storage", pairs);
        return info;
    }

    /** Puts an owned value under a key that is a new, counted string. */
    final void putNamed(PhpArray table, String name, Value owned) {
        PhpString key = vm.heap().newString(name);
        table.put(key, owned);
        vm.heap().release(key);
    }

    /** A new list of owned values. */
    final PhpArray listOf(Value... owned) {
        PhpArray list = vm.heap().newArray(0);
        for (Value value : owned) {
            list.push(value);
        }
        return list;
    }

    final void restoreMembers(Call call, PhpArray members) {
        SavedProperties.load(call, this, members);
    }

    @Override
    public boolean hasCountHandler() {
        return true;
    }

    /** The collector asks these classes for their properties in a way that builds the table. */
    @Override
    public boolean getsTableFromCollector() {
        return true;
    }

    final PhpThrow illTypedState() {
        return vm.error("UnexpectedValueException", "Incomplete or ill-typed serialization data");
    }
}
