package zvalbook.library.reflection;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.Extensions;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.model.QualifiedNames;
import zvalbook.library.reflection.text.MemberText;
import zvalbook.vm.Vm;
import zvalbook.vm.load.Constants;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.classes.PhpClass;

/** A global constant. A notebook can define one again, and this then stands for the new one. */
@BuiltinClass(
        value = "#[NotSerializable] class ReflectionConstant implements Stringable, Reflector { public string $name; }",
        stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionConstant extends ReflectorObject {
    private static final Set<String> PER_PROCESS = Set.of("PHP_SAPI", "PHP_BINARY");

    private @Nullable String name;

    ReflectionConstant(Vm vm, PhpClass type) {
        super(vm, type);
    }

    private Constants.Definition definition() {
        return vm.constants().definition(required(name));
    }

    @Builtin("public function __construct(string $name)")
    void construct(PhpString wanted) {
        if (vm.constants().find(wanted.toString()) == null) {
            throw Lookups.failure(
                    vm,
                    "Constant \"" + PhpString.beforeNul(wanted.toString()) + "\" does not exist"
                            + Omissions.note(vm, Symbol.Kind.CONSTANT, wanted.toString()));
        }
        name = wanted.toString();
        label(NAME_SLOT, wanted);
    }

    @Builtin("public function getName(): string")
    PhpString getName() {
        return definition().name().retain();
    }

    @Builtin("public function getNamespaceName(): string")
    PhpString getNamespaceName(Heap heap) {
        return QualifiedNames.namespace(heap, definition().name());
    }

    @Builtin("public function getShortName(): string")
    PhpString getShortName(Heap heap) {
        return QualifiedNames.shortName(heap, definition().name());
    }

    @Builtin("public function getValue(): mixed")
    Value getValue() {
        return definition().value().retain();
    }

    @Builtin("public function isDeprecated(): bool")
    boolean isDeprecated() {
        return vm.constants().isDeprecated(required(name));
    }

    @Builtin("public function getFileName(): string|false")
    Value getFileName() {
        return definition().file() == null ? Tag.FALSE : definition().file().retain();
    }

    @Builtin("public function getExtension(): ?ReflectionExtension")
    @Nullable
    PhpObject getExtension() {
        return ReflectionExtension.of(vm, extension());
    }

    @Builtin("public function getExtensionName(): string|false")
    Value getExtensionName() {
        return ReflectionExtension.nameOrFalse(vm, extension());
    }

    private @Nullable String extension() {
        return definition().file() != null
                ? null
                : Extensions.of(vm, Symbol.Kind.CONSTANT, definition().name().toString());
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        Constants.Definition constant = definition();
        List<String> notes = new ArrayList<>();
        // The standard streams are opened anew for each script.
        if (constant.file() == null && !(constant.value() instanceof PhpResource)) {
            notes.add("persistent");
        }
        if (PER_PROCESS.contains(constant.name().toString())) {
            notes.add("no_file_cache");
        }
        if (isDeprecated()) {
            notes.add("deprecated");
        }
        return built(MemberText.globalConstant(vm, constant.name().toString(), constant.value(), notes));
    }

    @Builtin("public function getAttributes(?string $name = null, int $flags = 0): array")
    PhpArray getAttributes(Call call, @Nullable PhpString filter, long flags) {
        Constants.Definition constant = definition();
        return ReflectionAttribute.list(
                call,
                new AttributeSite(constant.attributes(), Attribute.Target.CONSTANT, null, null, constant.file()),
                filter,
                flags);
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
