package zvalbook.library.reflection;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Extensions;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.runtime.Platform;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** One of PHP's extensions, with those of its names that the library has. */
@BuiltinClass(
        value =
                "#[NotSerializable] class ReflectionExtension implements Stringable, Reflector { public string $name; }",
        stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionExtension extends ReflectorObject {
    private @Nullable String extension;

    ReflectionExtension(Vm vm, PhpClass type) {
        super(vm, type);
    }

    static @Nullable PhpObject of(Vm vm, @Nullable String name) {
        if (name == null) {
            return null;
        }
        ReflectionExtension reflector = create(vm, ReflectionExtension.class);
        reflector.reflect(name);
        return reflector;
    }

    static Value nameOrFalse(Vm vm, @Nullable String name) {
        return name == null ? Tag.FALSE : vm.heap().newString(name);
    }

    private void reflect(String name) {
        extension = name;
        PhpString text = vm.heap().newString(name);
        label(NAME_SLOT, text);
        vm.heap().release(text);
    }

    private List<String> namesOf(Symbol.Kind kind, Collection<String> names) {
        String name = getName();
        return names.stream()
                .filter(each -> name.equals(Extensions.of(vm, kind, each)))
                .toList();
    }

    private List<PhpClass> classes() {
        return namesOf(Symbol.Kind.CLASS, Extensions.names(vm, Symbol.Kind.CLASS)).stream()
                .map(vm.classes()::require)
                .toList();
    }

    private static PhpThrow unsupported(Call call) {
        return call.vm().error("zvalbook does not support " + call.functionName() + "()");
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct(string $name)")
    void construct(PhpString name) {
        reflect(Platform.EXTENSIONS.stream()
                .filter(name.toString()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Lookups.failure(
                        vm, "Extension \"" + PhpString.beforeNul(name.toString()) + "\" does not exist")));
    }

    @Builtin("public function __toString(): string")
    PhpString describe(Call call) {
        throw unsupported(call);
    }

    @Builtin("#[Tentative] public function getName(): string")
    String getName() {
        return required(extension);
    }

    @Builtin("#[Tentative] public function getVersion(): ?string")
    String getVersion(Heap heap) {
        getName();
        return heap.profile().release();
    }

    @Builtin("#[Tentative] public function getFunctions(): array")
    PhpArray getFunctions(Heap heap) {
        List<String> names = namesOf(Symbol.Kind.FUNCTION, Extensions.names(vm, Symbol.Kind.FUNCTION));
        PhpArray functions = heap.newArray(0);
        names.forEach(name -> functions.put(
                heap.intern(name), ReflectionFunction.of(vm, vm.functions().find(name), null)));
        return functions;
    }

    @Builtin("#[Tentative] public function getConstants(): array")
    PhpArray getConstants(Heap heap) {
        List<String> names = namesOf(Symbol.Kind.CONSTANT, vm.constants().builtinNames());
        PhpArray constants = heap.newArray(0);
        names.forEach(name ->
                constants.put(heap.intern(name), vm.constants().find(name).retain()));
        return constants;
    }

    @Builtin("#[Tentative] public function getINIEntries(): array")
    PhpArray getIniEntries(Call call) {
        throw unsupported(call);
    }

    @Builtin("#[Tentative] public function getClasses(): array")
    PhpArray getClasses(Heap heap) {
        List<PhpClass> types = classes();
        PhpArray classes = heap.newArray(0);
        types.forEach(type -> classes.put(type.name(), ReflectionClass.of(vm, type)));
        return classes;
    }

    @Builtin("#[Tentative] public function getClassNames(): array")
    PhpArray getClassNames(Heap heap) {
        return listOf(heap, classes(), type -> type.name().retain());
    }

    @Builtin("#[Tentative] public function getDependencies(): array")
    PhpArray getDependencies(Call call) {
        throw unsupported(call);
    }

    @Builtin("#[Tentative] public function info(): void")
    void info(Call call) {
        throw unsupported(call);
    }

    @Builtin("#[Tentative] public function isPersistent(): bool")
    boolean isPersistent() {
        return !isTemporary();
    }

    /** Only dl() loads one for a single script. */
    @Builtin("#[Tentative] public function isTemporary(): bool")
    boolean isTemporary() {
        getName();
        return false;
    }
}
