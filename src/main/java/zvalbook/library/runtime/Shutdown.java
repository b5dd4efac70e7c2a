package zvalbook.library.runtime;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.LibraryState;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;

/** The functions to call when the script has ended. It holds each of them and their arguments for good. */
final class Shutdown implements LibraryState {
    private static final PhpString TABLE_LABEL = PhpString.permanent("table of shutdown functions");

    private static final int ENTRY_BYTES = 56;
    private static final int ZVAL_BYTES = 16;

    private record Registration(Callback callback, List<Value> arguments, int entryAddress, int argumentsAddress) {}

    private final List<Registration> registrations = new ArrayList<>();
    /** Stands for PHP's table user_shutdown_function_names, which grows as any array does. */
    private final PhpArray table;

    private int called;

    private Shutdown(Heap heap) {
        table = heap.newArray(0);
    }

    @Builtin("register_shutdown_function(callable $callback, mixed ...$args): void")
    static void register(Call call, Callback callback, List<Value> arguments) {
        Shutdown shutdown = call.state(Shutdown.class, () -> new Shutdown(call.heap()));
        Allocator allocator = call.heap().allocator();
        shutdown.table.push(Tag.NULL);
        int entryAddress = allocator.allocate(ENTRY_BYTES);
        int argumentsAddress =
                arguments.isEmpty() ? Allocator.NOWHERE : allocator.allocate((long) ZVAL_BYTES * arguments.size());
        arguments.forEach(Value::countUp);
        shutdown.registrations.add(
                new Registration(callback.retain(), List.copyOf(arguments), entryAddress, argumentsAddress));
    }

    @Override
    public void scriptEnded() {
        // A shutdown function may register another. After an interrupt, the loop goes on with the next.
        while (called < registrations.size()) {
            Registration next = registrations.get(called++);
            next.callback.vm().heap().release(next.callback.call(next.arguments.toArray(Value[]::new)));
        }
    }

    @Override
    public String purpose() {
        return "shutdown functions";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, TABLE_LABEL, table);
        for (Registration registration : registrations) {
            edges.addAllocation(registration.entryAddress());
            edges.addAllocation(registration.argumentsAddress());
            String function = registration.callback().describedAs("shutdown function");
            registration.callback().listEdges(edges, PhpString.permanent(function));
            for (int i = 0; i < registration.arguments().size(); i++) {
                PhpString label = PhpString.permanent("argument " + (i + 1) + " of " + function);
                edges.addIfSet(
                        Edges.Kind.INTERNAL, label, registration.arguments().get(i));
            }
        }
    }
}
