package zvalbook.library.reflection.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * The attributes of one declaration, and what is needed to evaluate them.
 *
 * @param scope the class that {@code self} means in their arguments
 * @param function the function that they or their parameter are on, if any
 * @param file borrowed from the declaration, or null for a builtin
 */
public record AttributeSite(
        AttributeList attributes,
        Attribute.Target target,
        @Nullable PhpClass scope,
        @Nullable PhpFunction function,
        @Nullable PhpString file) {
    private static final long ZVAL_BYTES = 16;
    private static final int IS_REPEATABLE = 1 << Attribute.Target.values().length;

    /** For a class, or one of its properties or constants. */
    public static AttributeSite inClass(AttributeList attributes, Attribute.Target target, PhpClass owner) {
        return new AttributeSite(
                attributes,
                target,
                owner,
                null,
                owner.isBuiltin() ? null : owner.declaration().file());
    }

    /** For a function, or one of its parameters. */
    public static AttributeSite inFunction(AttributeList attributes, Attribute.Target target, PhpFunction function) {
        return new AttributeSite(
                attributes,
                target,
                function.scope(),
                function,
                FunctionModel.isInternal(function) ? null : function.header().file());
    }

    /** A builtin's signature also has marks such as #[Tentative], which are no classes and which PHP does not show. */
    public List<Attribute> visible(Vm vm) {
        boolean isStub = file == null
                && !(function != null && (function.isTrampoline() || ClosureInvocation.isBodyOf(function)));
        return attributes.all().stream()
                .filter(attribute -> !isStub
                        || vm.builtins()
                                .has(Symbol.of(
                                        Symbol.Kind.CLASS, attribute.name().text())))
                .toList();
    }

    public boolean isRepeated(Attribute attribute) {
        return attributes.all().stream()
                .anyMatch(other ->
                        other != attribute && other.isNamed(attribute.name().text()));
    }

    /** The owned arguments, by position or by name. */
    public PhpArray arguments(Call call, Attribute attribute) {
        PhpArray values = call.hold(call.heap().newArray(0));
        for (Attribute.Arg argument : attribute.arguments()) {
            Value value = Invoker.evaluate(call.vm(), argument.value(), scope);
            if (argument.name().text() == null) {
                values.append(value);
            } else {
                values.put(argument.name().string(call.heap()), value);
            }
        }
        return values.retain();
    }

    /** Checks that an attribute may stand here, and makes its owned object. */
    public PhpObject instantiate(Call call, Attribute attribute) {
        Vm vm = call.vm();
        String name = attribute.name().text();
        PhpClass type = vm.classes().load(name);
        if (type == null) {
            throw vm.error("Attribute class \"" + name + "\" not found");
        }
        int flags = flagsOf(call, type);
        if (attribute.misuse() != null) {
            throw vm.error(attribute.misuse());
        } else if ((flags & target.bit()) == 0) {
            throw vm.error(target.refusal(name, flags));
        } else if ((flags & IS_REPEATABLE) == 0 && isRepeated(attribute)) {
            throw vm.error("Attribute \"" + name + "\" must not be repeated");
        }
        Supplier<PhpObject> creation = () -> construct(call, attribute, type);
        return file == null
                ? creation.get()
                : CallSite.run(vm, file, attribute.line(), attribute.strictTypes(), creation);
    }

    /** {@code zend_attribute_attribute_get_flags}: what the class's own #[Attribute] allows. */
    private static int flagsOf(Call call, PhpClass type) {
        Attribute marker = type.declaration().attributes().all().stream()
                .filter(attribute -> attribute.isNamed("Attribute"))
                .findFirst()
                .orElseThrow(() -> call.vm()
                        .error("Attempting to use non-attribute class \"" + type.displayName() + "\" as attribute"));
        if (marker.arguments().isEmpty()) {
            return IS_REPEATABLE - 1;
        }
        Value given =
                call.hold(Invoker.evaluate(call.vm(), marker.arguments().get(0).value(), type));
        if (!(given instanceof PhpInt flags)) {
            throw call.vm()
                    .error("Attribute::__construct(): Argument #1 ($flags) must be of type int, "
                            + TypeNames.ofValue(given) + " given");
        } else if (flags.value() < 0 || flags.value() >= 2L * IS_REPEATABLE) {
            throw call.vm().error("Invalid attribute flags specified");
        }
        return (int) flags.value();
    }

    /** {@code zend_get_attribute_object}. */
    private PhpObject construct(Call call, Attribute attribute, PhpClass type) {
        Vm vm = call.vm();
        try (ValueScope held = call.scope();
                Scratch zvals = call.heap().scratch()) {
            if (!attribute.arguments().isEmpty()) {
                zvals.resize(ZVAL_BYTES * attribute.arguments().size());
            }
            List<Value> positional = new ArrayList<>();
            PhpArray named = null;
            for (Attribute.Arg argument : attribute.arguments()) {
                Value value = Invoker.evaluate(vm, argument.value(), scope);
                if (argument.name().text() == null) {
                    positional.add(held.holdAsVariable(value));
                } else {
                    named = named == null ? held.hold(call.heap().newArray(0)) : named;
                    named.put(argument.name().string(call.heap()), value);
                }
            }
            return create(call, type, positional, named);
        }
    }

    /** {@code object_init_with_constructor}. */
    private static PhpObject create(Call call, PhpClass type, List<Value> positional, @Nullable PhpArray named) {
        try (ValueScope held = call.scope()) {
            PhpObject object = held.holdAsVariable(Instances.withoutConstructor(type));
            PhpFunction constructor = Instances.constructorOf(call.vm(), object, null);
            if (constructor != null) {
                Instances.runConstructor(call.vm(), constructor, object, positional, named);
            } else if (named != null) {
                object.skipDestructor();
                throw call.vm()
                        .error("Unknown named parameter $"
                                + PhpString.beforeNul(
                                        named.keyAt(named.firstFrom(0)).toString()));
            }
            return held.handOver(object);
        }
    }
}
