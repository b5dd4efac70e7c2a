package zvalbook.library.display;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.variables.PropertyName;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * What Xdebug 3 prints on the command line, with its default limits. Unlike debug_zval_dump(), it takes a variable's
 * name, so the call adds nothing to the count that it shows.
 */
final class XdebugDump {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_CHILDREN = 128;
    private static final int MAX_STRING_BYTES = 512;
    private static final String MORE = "...";

    /** The escapes of the bytes from 7 to 13. */
    private static final String NAMED_ESCAPES = "abtnvfr";

    private final Call call;
    private final StringBuilder text = new StringBuilder();
    private final Set<Value> open = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A __debugInfo() may drop what is yet to be shown. So that is held, and the counts are shown less these holds. */
    private final ValueScope holds;

    private final IdentityHashMap<Value, Integer> ownCounts = new IdentityHashMap<>();

    private XdebugDump(Call call, ValueScope holds) {
        this.call = call;
        this.holds = holds;
    }

    /** Xdebug passes over an argument that is no string. */
    @Builtin("xdebug_debug_zval(mixed ...$varname): void")
    static void debugZval(Call call, List<Value> names) {
        if (names.isEmpty()) {
            throw call.error("ArgumentCountError", "Wrong parameter count for xdebug_debug_zval()");
        }
        for (Value argument : names) {
            if (argument instanceof PhpString name) {
                XdebugZval zval =
                        XdebugZval.named(name.toString(), call.vm().stack().userFrame());
                print(call, zval == null ? name + ": no such symbol\n" : name + ": ");
                if (zval != null) {
                    print(call, textOf(call, zval) + "\n");
                }
            }
        }
    }

    /** The witness keeps it for a replay, whose PHP lacks this function. */
    private static void print(Call call, String latin1) {
        byte[] bytes = latin1.getBytes(StandardCharsets.ISO_8859_1);
        call.vm().witness().printed(bytes, bytes.length, true);
        call.echo(latin1);
    }

    private static String textOf(Call call, XdebugZval zval) {
        try (ValueScope holds = call.scope()) {
            XdebugDump dump = new XdebugDump(call, holds);
            dump.dump(zval, 1);
            return dump.text.toString();
        }
    }

    private void hold(@Nullable Value value) {
        if (value != null && value.isCounted()) {
            holds.hold(value.retain());
            ownCounts.merge(value, 1, Integer::sum);
        }
    }

    private void dump(XdebugZval zval, int depth) {
        text.append('(').append(counts(zval)).append(")=");
        Value value = zval.value() == null ? null : zval.value().deref();
        hold(value);
        if (value instanceof PhpArray array) {
            dumpArray(array, depth);
        } else if (value instanceof PhpObject object) {
            dumpObject(object, depth);
        } else {
            text.append(scalar(value));
        }
    }

    /** Xdebug reads these from the INDIRECT zval that leads to a declared property, which never has a count. */
    private String counts(XdebugZval zval) {
        Value value = zval.declaration() == null ? zval.value() : Tag.NULL;
        if (value.isCounted()) {
            return "refcount=" + (value.refcount() - ownCounts.getOrDefault(value, 0)) + ", is_ref="
                    + (value instanceof Ref ? 1 : 0);
        }
        return (value instanceof PhpString ? "interned" : value instanceof PhpArray ? "immutable" : "refcount=0")
                + ", is_ref=0";
    }

    private String scalar(@Nullable Value value) {
        if (value instanceof PhpString string) {
            return quoted(string);
        }
        if (value instanceof PhpInt number) {
            return Long.toString(number.value());
        }
        if (value instanceof PhpFloat number) {
            return FloatFormat.format(number.value(), call.precision());
        }
        if (value instanceof PhpResource resource) {
            return "resource(" + resource.id() + ") of type (" + resource.typeName() + ")";
        }
        return value == null ? "*uninitialized*" : value == Tag.NULL ? "NULL" : value == Tag.TRUE ? "TRUE" : "FALSE";
    }

    private static String quoted(PhpString string) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(string.length(), MAX_STRING_BYTES); i++) {
            int c = string.byteAt(i);
            if (c >= ' ') {
                quoted.append(c == '\'' || c == '\\' ? "\\" : "").append((char) c);
            } else if (c >= 7 && c <= '\r') {
                quoted.append('\\').append(NAMED_ESCAPES.charAt(c - 7));
            } else {
                quoted.append(String.format(Locale.ROOT, "\\%03o", c));
            }
        }
        return quoted + (string.length() > MAX_STRING_BYTES ? "'" + MORE : "'");
    }

    private void dumpArray(PhpArray array, int depth) {
        if (!open.add(array)) {
            text.append(MORE);
            return;
        }
        text.append("array (");
        if (depth < MAX_DEPTH) {
            dumpChildren(XdebugZval.elementsOf(array, MAX_CHILDREN + 1), null, depth);
        } else {
            text.append(MORE);
        }
        text.append(')');
        open.remove(array);
    }

    private void dumpObject(PhpObject object, int depth) {
        PhpClass type = PhpClass.of(object);
        if (type.isEnum()) {
            text.append("enum " + type.displayName() + "::" + object.valueAt(0));
            text.append(type.slotCount() > 1 ? "(" + scalar(object.valueAt(1)) + ")" : "");
            return;
        }
        if (open.contains(object)) {
            text.append(MORE);
            return;
        }
        text.append("class " + type.displayName() + " { ");
        try (ValueScope scope = call.scope()) {
            PhpArray shown = debugInfo(object);
            if (shown == null) {
                // Xdebug knows a cycle by its table, so it does not see one through the fresh tables of debugInfo.
                open.add(object);
            } else {
                scope.hold(shown);
            }
            if (depth >= MAX_DEPTH) {
                text.append(MORE);
            } else if (shown == null) {
                dumpChildren(XdebugZval.propertiesOf(object, MAX_CHILDREN + 1), type, depth);
            } else {
                dumpChildren(XdebugZval.elementsOf(shown, MAX_CHILDREN + 1), type, depth);
            }
        }
        text.append(" }");
        open.remove(object);
    }

    /** The owned table that dumps show in place of the properties, if the object has one. */
    private @Nullable PhpArray debugInfo(PhpObject object) {
        ObjectHandlers handlers = call.handlersOf(object);
        return PhpClass.of(object).magic().debugInfo() != null || handlers.hidesProperties()
                ? handlers.propertiesFor(ObjectHandlers.Purpose.DEBUG)
                : handlers.debugInfo();
    }

    /** The properties of an object of this class, or without one the elements of an array. */
    private void dumpChildren(List<XdebugZval> children, @Nullable PhpClass type, int depth) {
        children.forEach(child -> hold(child.value()));
        for (int i = 0; i < children.size(); i++) {
            call.pollInterrupt();
            XdebugZval child = children.get(i);
            text.append(i == 0 ? "" : type == null ? ", " : "; ");
            if (i == MAX_CHILDREN) {
                text.append(MORE);
            } else {
                text.append(type == null ? key(child.key()) + " => " : property(child, type) + " = ");
                dump(child, depth + 1);
            }
        }
    }

    private static String key(Value key) {
        return key instanceof PhpString
                ? "'" + key.toString().replace("'", "\\'").replace("\0", "\\0") + "'"
                : key.toString();
    }

    private static String property(XdebugZval zval, PhpClass type) {
        if (!(zval.key() instanceof PhpString key)) {
            return "public $" + zval.key();
        }
        PropertyName name = PropertyName.of(key);
        PropertyInfo declared = zval.declaration();
        String visibility = name.owner() == null ? "public" : name.owner().equals("*") ? "protected" : "private";
        boolean isInherited = visibility.equals("private") && !name.owner().equals(type.displayName());
        return visibility
                + (declared != null && declared.isReadonly() ? " readonly" : "")
                + (declared != null && declared.type() != null
                        ? " " + declared.type().text()
                        : "")
                + (isInherited ? " ${" + name.owner() + "}" : " $")
                + name.name();
    }
}
