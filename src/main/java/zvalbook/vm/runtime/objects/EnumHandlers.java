package zvalbook.vm.runtime.objects;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.Vm;

/** {@code zend_enum_object_handlers}: a case is unique, so it has no copy, no order and no dynamic properties. */
public record EnumHandlers(Vm vm, PhpObject object) implements ObjectHandlers {
    @Override
    public @Nullable PhpObject cloneState() {
        return null;
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public OptionalInt compare(Value left, Value right) {
        return OptionalInt.of(Comparison.UNCOMPARABLE);
    }
}
