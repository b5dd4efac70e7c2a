package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** A declared type, and its three kinds. */
@BuiltinClass(
        value = "#[NotSerializable] abstract class ReflectionType implements Stringable {}",
        stateBytes = ReflectorObject.STATE_BYTES)
class ReflectionType extends ReflectorObject {
    private static final int REFERENCE_BYTES = 24;

    private @Nullable DeclaredType declared;

    ReflectionType(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned reflector of the kind that suits the type, or null for no type. */
    static @Nullable PhpObject of(Vm vm, @Nullable DeclaredType type) {
        if (type == null) {
            return null;
        }
        boolean hasIntersection = type.text().contains("&");
        ReflectionType reflector;
        if (type.text().contains("|") && !type.isIterable()) {
            reflector = create(vm, ReflectionUnionType.class);
        } else {
            reflector = hasIntersection
                    ? create(vm, ReflectionIntersectionType.class)
                    : create(vm, ReflectionNamedType.class);
        }
        reflector.declared = type;
        reflector.reference.resize(REFERENCE_BYTES);
        return reflector;
    }

    final DeclaredType declared() {
        return required(declared);
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("#[Tentative] public function allowsNull(): bool")
    boolean allowsNull() {
        return declared().allows(Type.NULL);
    }

    /** One name is the interned string that the declaration has, and anything longer is put together anew. */
    @Builtin("public function __toString(): string")
    PhpString describe(Heap heap) {
        DeclaredType type = declared();
        String text = !type.isIterable() ? type.text() : allowsNull() ? "?iterable" : "iterable";
        return text.startsWith("?") || text.contains("|") || text.contains("&")
                ? heap.newString(text)
                : heap.intern(text);
    }

    /** One type, which may also take null. */
    @BuiltinClass(value = "class ReflectionNamedType extends ReflectionType {}", stateBytes = STATE_BYTES)
    static final class ReflectionNamedType extends ReflectionType {
        ReflectionNamedType(Vm vm, PhpClass type) {
            super(vm, type);
        }

        @Builtin("#[Tentative] public function getName(): string")
        PhpString getName(Heap heap) {
            return heap.intern(
                    declared().isIterable()
                            ? "iterable"
                            : declared().withoutNull().text());
        }

        @Builtin("#[Tentative] public function isBuiltin(): bool")
        boolean isBuiltin() {
            return declared().isIterable()
                    || (declared().classes().isEmpty() && !declared().has(DeclaredType.STATIC));
        }
    }

    /** {@code A|B}. */
    @BuiltinClass(value = "class ReflectionUnionType extends ReflectionType {}", stateBytes = STATE_BYTES)
    static final class ReflectionUnionType extends ReflectionType {
        ReflectionUnionType(Vm vm, PhpClass type) {
            super(vm, type);
        }

        @Builtin("public function getTypes(): array")
        PhpArray getTypes(Heap heap) {
            return listOf(heap, declared().alternatives(), type -> of(vm, type));
        }
    }

    /** {@code A&B}. */
    @BuiltinClass(value = "class ReflectionIntersectionType extends ReflectionType {}", stateBytes = STATE_BYTES)
    static final class ReflectionIntersectionType extends ReflectionType {
        ReflectionIntersectionType(Vm vm, PhpClass type) {
            super(vm, type);
        }

        @Builtin("public function getTypes(): array")
        PhpArray getTypes(Heap heap) {
            return listOf(
                    heap, declared().classes().get(0), name -> of(vm, DeclaredType.of(0, List.of(List.of(name)))));
        }
    }
}
