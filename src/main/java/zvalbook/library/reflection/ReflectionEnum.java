package zvalbook.library.reflection;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;

/** An enum, with its cases. */
@BuiltinClass(value = "class ReflectionEnum extends ReflectionClass {}", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionEnum extends ReflectionClass {
    ReflectionEnum(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(object|string $objectOrClass)")
    @Override
    void construct(Value objectOrClass) {
        super.construct(objectOrClass);
        if (!isEnum()) {
            throw Lookups.failure(
                    vm, "Class \"" + reflected().displayName() + "\" is not an enum", Lookups.CLASS_ERROR);
        }
    }

    @Builtin("public function hasCase(string $name): bool")
    boolean hasCase(PhpString name) {
        return hasConstant(name) && reflected().constant(name.toString()).isCase();
    }

    @Builtin("public function getCase(string $name): ReflectionEnumUnitCase")
    PhpObject getCase(PhpString name) {
        String fullName = reflected().displayName() + "::" + PhpString.beforeNul(name.toString());
        if (!hasCase(name)) {
            throw Lookups.failure(
                    vm, hasConstant(name) ? fullName + " is not a case" : "Case " + fullName + " does not exist");
        }
        return reflectorOf(reflected().constant(name.toString()));
    }

    @Builtin("public function getCases(): array")
    PhpArray getCases(Heap heap) {
        return listOf(
                heap,
                ClassModel.constants(reflected()).stream()
                        .filter(ClassConstant::isCase)
                        .toList(),
                this::reflectorOf);
    }

    private PhpObject reflectorOf(ClassConstant enumCase) {
        return ReflectionClassConstant.of(
                vm, isBacked() ? ReflectionEnumBackedCase.class : ReflectionEnumUnitCase.class, enumCase);
    }

    @Builtin("public function isBacked(): bool")
    boolean isBacked() {
        return reflected().declaration().backingType() != null;
    }

    @Builtin("public function getBackingType(): ?ReflectionNamedType")
    @Nullable
    PhpObject getBackingType() {
        return isBacked()
                ? ReflectionType.of(
                        vm,
                        DeclaredType.of(reflected().declaration().backingType().bit()))
                : null;
    }
}
