package zvalbook.vm.runtime.types;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ObjectLayout.TypeSource;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.PropertyInfo;

/**
 * Keeps the types of properties true. A reference stored in a typed property remembers that property, so that a write
 * through any other name is checked too. The checks take an owned value, and release it if they throw.
 */
public final class TypedProperties {
    private TypedProperties() {}

    /** The value to store in a typed property, coerced if need be. */
    public static Value check(Vm vm, PropertyInfo property, Value owned, boolean strict) {
        if (property.accepts(vm, owned)) {
            return owned;
        }
        try {
            Value coerced = Coercion.coerce(vm, property.type(), owned, strict);
            if (coerced == null) {
                throw mismatch(vm, owned, property);
            }
            return coerced;
        } finally {
            vm.heap().release(owned);
        }
    }

    /** The value to store in a typed reference. All of its properties must take it, and in the same way. */
    public static Value check(Vm vm, Ref ref, Value owned, boolean strict) {
        List<TypeSource> sources = List.copyOf(ref.typeSources());
        PropertyInfo first = (PropertyInfo) sources.get(0);
        Value agreed = null;
        try {
            for (TypeSource source : sources) {
                PropertyInfo property = (PropertyInfo) source;
                Value result = property.accepts(vm, owned)
                        ? owned.retain()
                        : Coercion.coerce(vm, property.type(), owned, strict);
                if (result == null) {
                    throw vm.typeError("Cannot assign " + TypeNames.ofValue(owned) + " to reference held by "
                            + property.describe() + TypeCheck.redeclarationHint(owned));
                }
                boolean same = agreed == null || agreed == result || Comparison.identical(vm, agreed, result);
                vm.heap().releaseTemporary(agreed);
                agreed = result;
                if (!same) {
                    throw vm.typeError("Cannot assign " + TypeNames.ofValue(owned) + " to reference held by "
                            + first.describe() + " and " + property.describe()
                            + ", as this would result in an inconsistent type conversion");
                }
            }
            return agreed;
        } catch (PhpThrow thrown) {
            vm.heap().releaseTemporary(agreed);
            throw thrown;
        } finally {
            vm.heap().releaseTemporary(owned);
        }
    }

    /** Before {@code $object->property = &$source}: checks the source's value, and coerces it where it is. */
    public static void checkBindable(Vm vm, PropertyInfo property, Place source, boolean strict) {
        Place target = source.target();
        Value value = target.get() == null ? Tag.NULL : target.get();
        if (property.accepts(vm, value)) {
            return;
        }
        Value coerced = Coercion.coerce(vm, property.type(), value, strict);
        if (coerced == null) {
            throw mismatch(vm, value, property);
        }
        if (target instanceof Ref ref && ref.isTyped()) {
            vm.heap().releaseTemporary(coerced);
            throw vm.typeError("Reference with value of type " + TypeNames.ofValue(value) + " held by "
                    + ((PropertyInfo) ref.typeSources().get(0)).describe() + " is not compatible with "
                    + property.describe());
        }
        target.set(coerced);
        vm.heap().release(value);
    }

    /** Before null or false in a typed reference turns into an array. */
    public static void checkAutovivification(Vm vm, Ref ref) {
        for (TypeSource source : ref.typeSources()) {
            PropertyInfo property = (PropertyInfo) source;
            if (!property.type().allows(Type.ARRAY)) {
                throw vm.typeError("Cannot auto-initialize an array inside a reference held by " + property.describe());
            }
        }
    }

    /** The property that keeps a place from overflowing into a float, if there is one. */
    public static @Nullable PropertyInfo refusingFloats(Place target, @Nullable PropertyInfo own) {
        if (target instanceof Ref ref) {
            for (TypeSource source : ref.typeSources()) {
                if (!((PropertyInfo) source).type().allows(Type.DOUBLE)) {
                    return (PropertyInfo) source;
                }
            }
            return null;
        }
        return own != null && !own.type().allows(Type.DOUBLE) ? own : null;
    }

    private static RuntimeException mismatch(Vm vm, Value value, PropertyInfo property) {
        return vm.error(ObjectMessages.wrongPropertyType(
                property.fullName(),
                property.type().text(),
                TypeNames.given(value),
                TypeCheck.redeclarationHint(value)));
    }
}
