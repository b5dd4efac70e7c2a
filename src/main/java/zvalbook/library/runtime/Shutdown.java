package zvalbook.library.runtime;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.LibraryState;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;
import zvalbook.vm.bind.Callback;

/** The functions to call when the script has ended. It holds each of them and their arguments for good. */
final class Shutdown implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("shutdown function");

    private record Registration(Callback callback, List<Value> arguments) {}

    private final List<Registration> registrations = new ArrayList<>();

    private Shutdown() {}

    @Builtin("register_shutdown_function(callable $callback, mixed ...$args): void")
    static void register(Call call, Callback callback, List<Value> arguments) {
        arguments.forEach(Value::countUp);
        call.state(Shutdown.class, Shutdown::new)
                .registrations
                .add(new Registration(callback.retain(), List.copyOf(arguments)));
    }

    @Override
    public void scriptEnded() {
        // By index, since one of them may register another.
        for (int i = 0; i < registrations.size(); i++) {
            Callback callback = registrations.get(i).callback();
            callback.vm()
                    .heap()
                    .release(callback.call(registrations.get(i).arguments().toArray(Value[]::new)));
        }
    }

    @Override
    public void listEdges(Edges edges) {
        for (Registration registration : registrations) {
            registration.callback().listEdges(edges, LABEL);
            for (Value argument : registration.arguments()) {
                edges.addIfSet(Edges.Kind.INTERNAL, LABEL, argument);
            }
        }
    }
}
