package zvalbook.library.reflection.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import zvalbook.library.strings.DataTables;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** The order in which each of PHP's own classes declares its methods. Ours follow the Java classes that they share. */
public final class MethodOrder {
    private final Map<String, List<String>> byClass = new HashMap<>();

    private MethodOrder() {
        for (String line : DataTables.lines(MethodOrder.class, "method-order.txt")) {
            List<String> words = List.of(line.split(" ", -1));
            byClass.put(words.get(0), words.subList(1, words.size()));
        }
    }

    /** Orders the methods of each builtin class among themselves, in the places that they have. */
    public static List<PhpFunction> arrange(Vm vm, List<PhpFunction> methods) {
        Map<PhpClass, Queue<PhpFunction>> byOwner = new HashMap<>();
        for (PhpFunction method : methods) {
            if (method.scope().isBuiltin()) {
                byOwner.computeIfAbsent(method.scope(), owner -> vm.state(MethodOrder.class, MethodOrder::new)
                                .queueFor(owner))
                        .add(method);
            }
        }
        return methods.stream()
                .map(method ->
                        method.scope().isBuiltin() ? byOwner.get(method.scope()).remove() : method)
                .toList();
    }

    private Queue<PhpFunction> queueFor(PhpClass owner) {
        List<String> order = byClass.getOrDefault(owner.displayName(), List.of());
        return new PriorityQueue<>(
                Comparator.comparingInt(method -> order.indexOf(method.name().toString())));
    }
}
