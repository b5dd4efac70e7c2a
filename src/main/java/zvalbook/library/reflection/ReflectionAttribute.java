package zvalbook.library.reflection;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.library.reflection.model.AttributeSite;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.reflection.text.MemberText;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.OwnedField;

/** One attribute on a declaration. Its arguments are evaluated each time that they are asked for. */
@BuiltinClass(value = """
        #[NotSerializable] class ReflectionAttribute implements Stringable, Reflector {
            public const int IS_INSTANCEOF = 2;
            public string $name;
        }""", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionAttribute extends ReflectorObject {
    private static final int REFERENCE_BYTES = 40;
    private static final int IS_INSTANCEOF = 2;
    private static final PhpString FILE = PhpString.permanent("file of the attribute");

    private final OwnedField<PhpString> file = field(FILE);
    private @Nullable Attribute attribute;
    private @Nullable AttributeSite site;

    ReflectionAttribute(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** What every getAttributes() gives, owned. */
    static PhpArray list(Call call, AttributeSite site, @Nullable PhpString name, long flags) {
        Vm vm = call.vm();
        if ((flags & ~IS_INSTANCEOF) != 0) {
            throw call.valueError(2, "must be a valid attribute filter flag");
        }
        Predicate<Attribute> wanted = name == null ? any -> true : filter(vm, name.toString(), flags == IS_INSTANCEOF);
        List<Attribute> attributes = site.visible(vm);
        if (attributes.isEmpty() && !sharesTable(vm, site)) {
            return PhpArray.EMPTY;
        }
        PhpArray list = call.hold(call.heap().newArray(0));
        for (Attribute attribute : attributes) {
            if (wanted.test(attribute)) {
                list.append(of(vm, site, attribute));
            }
        }
        return list.retain();
    }

    /** A function and its parameters keep their attributes in one table. Only without that is the empty list shared. */
    private static boolean sharesTable(Vm vm, AttributeSite site) {
        PhpFunction function = site.function();
        if (function == null) {
            return false;
        }
        boolean any = isVisible(vm, site, function.attributes());
        for (Parameter parameter : function.routine().parameters) {
            any |= isVisible(vm, site, parameter.attributes());
        }
        return any;
    }

    private static boolean isVisible(Vm vm, AttributeSite site, AttributeList list) {
        return !list.all().isEmpty()
                && !AttributeSite.inFunction(list, site.target(), site.function())
                        .visible(vm)
                        .isEmpty();
    }

    private static Predicate<Attribute> filter(Vm vm, String name, boolean withSubclasses) {
        if (!withSubclasses) {
            return attribute -> attribute.isNamed(name);
        }
        PhpClass base = vm.classes().require(name);
        return attribute -> {
            PhpClass type = vm.classes().load(attribute.name().text());
            return type != null && type.isA(base);
        };
    }

    private static PhpObject of(Vm vm, AttributeSite site, Attribute attribute) {
        ReflectionAttribute reflector = create(vm, ReflectionAttribute.class);
        reflector.reference.resize(REFERENCE_BYTES);
        reflector.site = site;
        reflector.attribute = attribute;
        reflector.file.set(site.file() == null ? null : site.file().retain());
        reflector.label(NAME_SLOT, attribute.name().string(vm.heap()));
        reflector.useCode(site.scope(), site.function());
        return reflector;
    }

    @Builtin("public function getName(): string")
    PhpString getName(Heap heap) {
        return required(attribute).name().string(heap).retain();
    }

    @Builtin("public function getTarget(): int")
    long getTarget() {
        return required(site).target().bit();
    }

    @Builtin("public function isRepeated(): bool")
    boolean isRepeated() {
        return required(site).isRepeated(attribute);
    }

    @Builtin("public function getArguments(): array")
    PhpArray getArguments(Call call) {
        return required(site).arguments(call, attribute);
    }

    @Builtin("public function newInstance(): object")
    PhpObject newInstance(Call call) {
        return required(site).instantiate(call, attribute);
    }

    @Builtin("public function __toString(): string")
    PhpString describe() {
        return built(MemberText.attribute(vm, required(attribute)));
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw Lookups.failure(vm, "Cannot clone object using __clone()");
    }

    @Builtin("#[Unchecked] private function __construct()")
    void construct() {
        throw Lookups.failure(vm, "Cannot directly instantiate ReflectionAttribute");
    }
}
