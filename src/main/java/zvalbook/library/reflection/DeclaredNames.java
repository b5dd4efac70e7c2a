package zvalbook.library.reflection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.audit.Census;
import zvalbook.library.reflection.model.Extensions;
import zvalbook.library.runtime.Platform;
import zvalbook.profile.messages.ReflectionMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.load.Constants;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** Lists what exists. PHP's own names come first, and then the user's, both in the engine's order. */
final class DeclaredNames {
    private static final Set<String> RESOURCE_TYPES = Set.of(
            "Unknown",
            "stream",
            "persistent stream",
            "stream-context",
            "stream filter",
            "stream-factory",
            "process",
            "userfilter.filter",
            "userfilter.bucket",
            "userfilter.bucket brigade");

    private DeclaredNames() {}

    @Builtin("get_declared_classes(): array")
    static PhpArray classes(Vm vm) {
        vm.classes().declareSelfContainedAnonymous();
        return declared(vm, type -> !type.isInterface() && !type.isTrait());
    }

    @Builtin("get_declared_interfaces(): array")
    static PhpArray interfaces(Vm vm) {
        return declared(vm, PhpClass::isInterface);
    }

    @Builtin("get_declared_traits(): array")
    static PhpArray traits(Vm vm) {
        return declared(vm, PhpClass::isTrait);
    }

    private static PhpArray declared(Vm vm, Predicate<PhpClass> wanted) {
        List<String> names = new ArrayList<>(Extensions.names(vm, Symbol.Kind.CLASS));
        names.addAll(vm.classes().usersNames());
        names.removeIf(name -> vm.classes().findLinked(name) == null
                || !wanted.test(vm.classes().find(name)));
        return ReflectorObject.listOf(vm.heap(), names, vm.heap()::intern);
    }

    @Builtin("get_defined_functions(bool $exclude_disabled = true): array")
    static PhpArray functions(Call call, boolean excludeDisabled) {
        if (call.argumentCount() > 0) {
            call.report(ReflectionMessages.disabledFunctionsAskedFor());
            call.vm().pending().check();
        }
        Heap heap = call.heap();
        PhpArray lists = heap.newArray(0);
        lists.put(
                heap.intern("internal"),
                ReflectorObject.listOf(heap, Extensions.names(call.vm(), Symbol.Kind.FUNCTION), heap::intern));
        PhpArray users =
                ReflectorObject.listOf(heap, call.vm().functions().declaredByUser(), function -> keyOf(heap, function));
        lists.put(heap.intern("user"), users);
        return lists;
    }

    private static PhpString keyOf(Heap heap, PhpFunction function) {
        String key = Symbol.lowerCase(function.name().toString());
        return key.equals(function.name().toString()) ? function.name().retain() : heap.intern(key);
    }

    @Builtin("get_defined_constants(bool $categorize = false): array")
    static PhpArray constants(Vm vm, boolean categorize) {
        Heap heap = vm.heap();
        Map<String, List<String>> groups = new LinkedHashMap<>();
        Platform.EXTENSIONS.forEach(extension -> groups.put(extension, new ArrayList<>()));
        for (String name : vm.constants().builtinNames()) {
            String extension = Objects.requireNonNullElse(Extensions.of(vm, Symbol.Kind.CONSTANT, name), "Core");
            groups.computeIfAbsent(extension, unlisted -> new ArrayList<>()).add(name);
        }
        groups.put("user", vm.constants().usersNames());
        groups.values().removeIf(List::isEmpty);
        PhpArray all = heap.newArray(0);
        groups.forEach((extension, names) -> {
            PhpArray target = categorize ? heap.newArray(0) : all;
            for (String name : names) {
                Constants.Definition constant = vm.constants().definition(name);
                target.put(constant.name(), constant.value().retain());
            }
            if (categorize) {
                all.put(heap.intern(extension), target);
            }
        });
        return all;
    }

    @Builtin("get_loaded_extensions(bool $zend_extensions = false): array")
    static PhpArray extensions(Heap heap, boolean zendExtensions) {
        return ReflectorObject.listOf(heap, zendExtensions ? List.<String>of() : Platform.EXTENSIONS, heap::newString);
    }

    /** The heap keeps no list of resources, so they are found from the roots. */
    @Builtin("get_resources(?string $type = null): array")
    static PhpArray resources(Call call, @Nullable PhpString type) {
        if (type != null && !RESOURCE_TYPES.contains(type.toString())) {
            throw call.valueError(1, "must be a valid resource type");
        }
        PhpArray resources = call.heap().newArray(0);
        new Census(call.heap(), call.vm()::listRoots)
                .blocks().stream()
                        .filter(PhpResource.class::isInstance)
                        .map(PhpResource.class::cast)
                        .filter(resource -> type == null || resource.typeName().equals(type.toString()))
                        .sorted(Comparator.comparingInt(PhpResource::id))
                        .forEach(resource -> resources.put(resource.id(), resource.retain()));
        return resources;
    }
}
