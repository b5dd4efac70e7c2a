package zvalbook.library.variables;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** What unserialize() makes of an object whose class is missing. It can be dumped and serialized again, but not used. */
@BuiltinClass("#[AllowDynamicProperties] final class __PHP_Incomplete_Class {}")
final class IncompleteObject extends BuiltinObject {
    IncompleteObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    private String complaint(String attempt) {
        Value name = propertyTable() == null ? null : propertyTable().get(Serialization.ORIGINAL_NAME);
        return "The script tried to " + attempt + " on an incomplete object. Please ensure that the class definition \""
                + (name instanceof PhpString ? name : "unknown")
                + "\" of the object you are trying to operate on was loaded _before_ unserialize() gets called"
                + " or provide an autoloader to load the class definition";
    }

    @Override
    public PhpObject methodFallback() {
        throw vm.error(complaint("call a method"));
    }

    @Override
    public PhpObject cloneState() {
        return new IncompleteObject(vm, PhpClass.of(this));
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return new Refusal(name, scope);
    }

    /** Reading warns, and writing throws. */
    private final class Refusal extends PropertyAccess {
        Refusal(PhpString name, @Nullable PhpClass scope) {
            super(IncompleteObject.this.vm, IncompleteObject.this, name, scope);
        }

        @Override
        public Value read(Mode mode) {
            has(Test.EXISTS);
            return Tag.NULL;
        }

        @Override
        public boolean has(Test test) {
            Frame running = vm.stack().top;
            String function = running.function.name().isEmpty() ? "main" : running.function.fullName();
            vm.warning(function + "(): " + complaint("access a property"));
            return false;
        }

        @Override
        public Indirect place(Mode mode) {
            throw modificationError();
        }

        @Override
        public Value write(Value value, boolean strict, boolean wantsResult) {
            throw modificationError();
        }

        @Override
        public void unset() {
            throw modificationError();
        }

        private PhpThrow modificationError() {
            return vm.error(complaint("modify a property"));
        }
    }
}
