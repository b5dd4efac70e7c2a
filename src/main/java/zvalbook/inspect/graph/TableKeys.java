package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.operators.ArrayKeys;

/** The keys of live arrays and the names of live properties, as a path writes them, and the way back. */
final class TableKeys {
    private TableKeys() {}

    static PathKey of(PhpArray table, PhpString name) {
        int position = table.find(name);
        return position == PhpArray.NONE ? PathKey.of(name.toString()) : PathKey.at(position, names(table));
    }

    /** The position of a key. A table of properties or variables has numeric strings, which an array turns into integers. */
    static int find(PhpArray table, PathKey key) {
        int position = key.findShortened(table.used(), names(table));
        if (position != PathKey.NOT_FOUND) {
            return position;
        }
        if (key.ordinal() != 1) {
            return PhpArray.NONE;
        }
        PhpString name = PhpString.permanent(key.text());
        position = table.find(name);
        return position == PhpArray.NONE ? table.find(ArrayKeys.normalize(name)) : position;
    }

    private static IntFunction<@Nullable String> names(PhpArray table) {
        return at -> table.rawAt(at) == null || table.nameAt(at) == null
                ? null
                : Capture.prefix(table.nameAt(at), PathKey.SIGNIFICANT_BYTES);
    }

    static PathKey ofProperty(PhpObject object, String mangledName) {
        PathKey key = PathKey.of(mangledName);
        if (isExact(key)) {
            return key;
        }
        List<String> names = propertyNames(object);
        return PropertyNames.keyAt(names, names.indexOf(mangledName));
    }

    /** The mangled name of the property that a key means, if the object has a slot or an entry for it. */
    static @Nullable String findProperty(PhpObject object, PathKey key) {
        PhpArray table = object.propertyTable();
        if (isExact(key) && table != null && find(table, key) != PhpArray.NONE) {
            return key.text();
        }
        List<String> names = propertyNames(object);
        int position = PropertyNames.find(names, key);
        return position == PathKey.NOT_FOUND ? null : names.get(position);
    }

    /** Such a name needs no look at the others, of which there may be millions. */
    private static boolean isExact(PathKey key) {
        return !key.mayBeShortened() && !key.text().startsWith("\0");
    }

    static List<String> propertyNames(PhpObject object) {
        List<String> names = new ArrayList<>();
        for (int slot = 0; slot < object.layout().slotCount(); slot++) {
            names.add(object.layout().slotName(slot).toString());
        }
        PhpArray table = object.propertyTable() == null ? PhpArray.EMPTY : object.propertyTable();
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            if (!(table.rawAt(at) instanceof Indirect)) {
                names.add(table.keyAt(at).toString());
            }
        }
        return names;
    }
}
