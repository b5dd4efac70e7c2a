package zvalbook.library.display;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A variable, element or property, as xdebug_debug_zval() finds it. Xdebug builds tables of symbols and properties to
 * look in; this reads the slots, so that no later figure changes.
 *
 * @param value borrowed; null for a declared property that is not initialized
 * @param declaration that of a declared property
 */
record XdebugZval(
        Value key, @Nullable Value value, @Nullable PropertyInfo declaration) {
    private static final Pattern VARIABLE = Pattern.compile("\\$*+([^\\[-]++)");
    private static final Pattern STEP = Pattern.compile(
            "->([^\\[-]++)|\\[ *+(?:(-?\\d{1,18})|'((?:\\\\.|[^'\\\\])*+)'|\"((?:\\\\.|[^\"\\\\])*+)\")]");

    /** Follows a name such as {@code a['k']->p} from the variables of a frame. */
    static @Nullable XdebugZval named(String path, @Nullable Frame frame) {
        Matcher part = VARIABLE.matcher(path);
        XdebugZval zval = frame != null && part.lookingAt() ? variable(part.group(1), frame) : null;
        while (zval != null && part.end() < path.length()) {
            part = STEP.matcher(path).region(part.end(), path.length());
            zval = part.lookingAt() && zval.value != null ? child(zval.value.deref(), keyOf(part)) : null;
        }
        return zval;
    }

    private static @Nullable XdebugZval variable(String name, Frame frame) {
        PhpString key = PhpString.permanent(name);
        if (name.equals("this")) {
            return ifSet(key, frame.self);
        }
        if (frame.symbolTable != null) {
            return ifSet(key, frame.symbolTable.get(key));
        }
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            if (frame.routine.variableName(slot).equals(key)) {
                return ifSet(key, frame.valueAt(slot));
            }
        }
        return null;
    }

    private static Value keyOf(Matcher step) {
        if (step.group(2) != null) {
            return PhpInt.of(Long.parseLong(step.group(2)));
        }
        String quoted = step.group(3) != null ? step.group(3) : step.group(4);
        return PhpString.permanent(quoted == null ? step.group(1) : quoted.replaceAll("\\\\(.)", "$1"));
    }

    /** Xdebug lets arrows and brackets stand for each other, and sees private properties. */
    private static @Nullable XdebugZval child(Value holder, Value key) {
        if (holder instanceof PhpObject object) {
            PhpClass type = PhpClass.of(object);
            PropertyInfo declared = key instanceof PhpString name ? type.property(name) : null;
            if (declared != null && !declared.isStatic() && !declared.isVirtual()) {
                return ofSlot(object, declared.slot());
            }
            return object.propertyTable() == null ? null : child(object.propertyTable(), key);
        }
        return holder instanceof PhpArray array ? ifSet(key, array.get(key)) : null;
    }

    /** The first entries of an array, or of a table of properties. */
    static List<XdebugZval> elementsOf(PhpArray table, int most) {
        List<XdebugZval> elements = new ArrayList<>();
        for (int at = table.firstFrom(0); at != PhpArray.NONE && elements.size() < most; at = table.firstFrom(at + 1)) {
            if (table.valueAt(at) instanceof Indirect slot && slot.owner() instanceof PhpObject object) {
                elements.add(ofSlot(object, slot.index()));
            } else if (table.resolvedAt(at) != null) {
                elements.add(new XdebugZval(table.keyAt(at), table.resolvedAt(at), null));
            }
        }
        return elements;
    }

    static List<XdebugZval> propertiesOf(PhpObject object, int most) {
        if (object.propertyTable() != null) {
            return elementsOf(object.propertyTable(), most);
        }
        List<XdebugZval> properties = new ArrayList<>();
        for (int position = 0; position < Math.min(object.layout().slotCount(), most); position++) {
            properties.add(ofSlot(object, object.layout().slotInTableAt(position)));
        }
        return properties;
    }

    private static XdebugZval ofSlot(PhpObject object, int slot) {
        return new XdebugZval(
                object.layout().slotName(slot),
                object.valueAt(slot),
                PhpClass.of(object).propertyAt(slot));
    }

    private static @Nullable XdebugZval ifSet(Value key, @Nullable Value value) {
        return value == null ? null : new XdebugZval(key, value, null);
    }
}
