package zvalbook.notebook.debug;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;

/**
 * Finds zvals from the selected frame by reading slots alone. Names are in Latin-1. A result is borrowed, may be a
 * reference, and is null if it is not set. Where only running code could tell, it refuses.
 */
record ReadOnlyScope(Vm vm, ReadOnlyOperators operators) {
    @Nullable
    Value variable(String name) {
        return follow("$" + name);
    }

    @Nullable
    Value staticProperty(String className, String name) {
        return follow(classNamed(className).name() + "::$" + name);
    }

    private @Nullable Value follow(String path) {
        Value value = ValuePath.resolve(vm, path);
        if (value == null) {
            ValuePath.obstacleOn(vm, new BlockNumbers(), path).ifPresent(obstacle -> {
                throw new DebugRefusal(Bytes.readable(path) + " cannot be read: " + obstacle + ".");
            });
        }
        return value;
    }

    @Nullable
    Value element(Value container, Value offset) {
        if (container instanceof PhpObject) {
            throw new DebugRefusal("Only the object's code could look up an element.");
        }
        if (container instanceof PhpString string && operators.arrayKey(offset) instanceof PhpInt index) {
            long at = index.value() < 0 ? index.value() + string.length() : index.value();
            return at < 0 || at >= string.length()
                    ? null
                    : PhpString.permanent(string.toString().substring((int) at, (int) at + 1));
        }
        return container instanceof PhpArray array ? array.get(operators.arrayKey(offset)) : null;
    }

    /** A debugger sees private properties too. */
    @Nullable
    Value property(Value holder, String name) {
        if (!(holder instanceof PhpObject object)) {
            return null;
        }
        PhpString key = PhpString.permanent(name);
        PropertyInfo declared = declaration(PhpClass.of(object), key);
        boolean hooked = declared != null && (declared.getter() != null || declared.isVirtual());
        Value value = null;
        if (declared != null && !declared.isStatic()) {
            value = hooked ? null : object.valueAt(declared.slot());
        } else if (object.propertyTable() != null) {
            value = object.propertyTable().get(key);
        }
        if (value == null && (hooked || PhpClass.of(object).magic().get() != null || !object.hasStandardHandlers())) {
            throw new DebugRefusal("Only the object's code could give the value of ->" + Bytes.readable(name) + ".");
        }
        return value;
    }

    /** In a parent's method, the parent's private property hides a child's of the same name. */
    private @Nullable PropertyInfo declaration(PhpClass type, PhpString name) {
        Frame frame = SelectedFrame.of(vm);
        PhpClass scope = frame == null ? null : frame.scope();
        PropertyInfo own = scope != null && type.isA(scope) ? scope.property(name) : null;
        return own != null && own.isPrivate() ? own : type.property(name);
    }

    @Nullable
    Value constant(String name) {
        return vm.constants().find(name);
    }

    @Nullable
    Value classConstant(String className, String name) {
        ClassConstant constant = classNamed(className).constant(name);
        if (constant != null && constant.known() == null) {
            throw new DebugRefusal(Bytes.readable(className + "::" + name) + " has no value until code has used it.");
        }
        return constant == null ? null : constant.known();
    }

    boolean isInstance(Value value, String className) {
        PhpClass type = findClass(className);
        return type != null
                && value instanceof PhpObject object
                && PhpClass.of(object).isA(type);
    }

    private PhpClass classNamed(String name) {
        PhpClass type = findClass(name);
        if (type == null) {
            throw new DebugRefusal("No class " + Bytes.readable(name) + " is loaded. Write its name in full.");
        }
        return type;
    }

    private @Nullable PhpClass findClass(String name) {
        Frame frame = SelectedFrame.of(vm);
        PhpClass scope = frame == null ? null : frame.scope();
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "self" -> scope;
            case "static" -> frame == null ? null : frame.staticClass();
            case "parent" -> scope == null ? null : scope.parent();
            default -> vm.classes().find(name);
        };
    }
}
