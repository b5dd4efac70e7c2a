package zvalbook.vm.runtime.objects;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.operators.Host;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** An object whose class is written in Java. Its methods here are the engine's object handlers. */
public abstract class BuiltinObject extends PhpObject {
    protected final Vm vm;

    protected BuiltinObject(Vm vm, PhpClass type) {
        super(vm.heap(), type);
        this.vm = vm;
    }

    /** Runs once the default properties are in place. */
    public void created() {}

    /** Throws if only the engine may make such objects. */
    public void checkConstructible() {}

    public boolean takesDynamicProperties() {
        return true;
    }

    /** A new, owned object with the same builtin state and no properties yet; null if it cannot be cloned. */
    public @Nullable PhpObject cloneState() {
        return null;
    }

    /** The owned table that var_dump() and print_r() show in place of the properties, if there is one. */
    public @Nullable PhpArray debugInfo() {
        return null;
    }

    /** Whether a cast, var_export() and json_encode() take {@link #shownProperties} in place of the real ones. */
    public boolean hidesProperties() {
        return false;
    }

    /** The owned table that an object shows if it {@link #hidesProperties}. */
    public PhpArray shownProperties() {
        return PhpArray.EMPTY;
    }

    /** Its own way of being walked, owned, or null to go through the methods of Iterator. */
    public @Nullable ObjectIterator iterator(boolean byRef) {
        return null;
    }

    /** For a Countable: whether the engine has a way to count it other than to call its method. */
    public boolean countsItself() {
        return true;
    }

    /** One use of one of its properties. */
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return new PropertyAccess(vm, this, name, scope);
    }

    /** The borrowed object that gets the calls for which this one has no method. Throws if it takes no calls at all. */
    public @Nullable PhpObject methodFallback() {
        return null;
    }

    /** Its order against a different value, if it has a rule of its own. */
    protected OptionalInt compareWith(Value other) {
        return OptionalInt.empty();
    }

    /** See {@link Host#compareByClass}. */
    public static OptionalInt compareByClass(Value left, Value right) {
        if (isEnumCase(left) || isEnumCase(right)) {
            return OptionalInt.of(Comparison.UNCOMPARABLE);
        }
        return left instanceof BuiltinObject special ? special.compareWith(right) : OptionalInt.empty();
    }

    public static boolean isEnumCase(Value value) {
        return value instanceof PhpObject object && PhpClass.of(object).isEnum();
    }
}
