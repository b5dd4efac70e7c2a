package zvalbook.vm;

import java.util.List;
import java.util.Set;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;

/** The variables that exist before the first line runs. */
public final class Superglobals {
    private static final List<String> REQUEST_INPUTS = List.of("_GET", "_POST", "_COOKIE", "_FILES");
    private static final List<String> SCRIPT_NAMES =
            List.of("PHP_SELF", "SCRIPT_NAME", "SCRIPT_FILENAME", "PATH_TRANSLATED");
    private static final Set<String> PREDEFINED =
            Set.of("argv", "argc", "_GET", "_POST", "_COOKIE", "_FILES", "_SERVER", "_ENV", "_REQUEST");

    private Superglobals() {}

    public static boolean isPredefined(String name) {
        return PREDEFINED.contains(name);
    }

    static void define(Vm vm) {
        Heap heap = vm.heap();
        List<String> arguments = vm.options().argv();
        PhpArray argv = heap.newArray(0);
        for (String argument : arguments) {
            argv.append(heap.newString(argument));
        }
        vm.globals().put(heap.intern("argv"), argv);
        vm.globals().put(heap.intern("argc"), PhpInt.of(argv.count()));
        for (String name : REQUEST_INPUTS) {
            vm.symbolTables().defineSuperglobal(heap.intern(name), heap.newArray(0));
        }
        // A notebook's heap must be the same on every machine, until a cell asks for the environment.
        PhpArray server = vm.options().mode() == Vm.Mode.SCRIPT
                ? ProcessEnvironment.of(vm).toArray()
                : heap.newArray(0);
        addScriptNames(vm, server);
        long now = System.currentTimeMillis();
        server.put(heap.intern("REQUEST_TIME_FLOAT"), PhpFloat.of(now / 1000.0));
        server.put(heap.intern("REQUEST_TIME"), PhpInt.of(now / 1000));
        server.put(heap.intern("argv"), argv.retain());
        server.put(heap.intern("argc"), PhpInt.of(argv.count()));
        vm.symbolTables().defineSuperglobal(heap.intern("_SERVER"), server);
    }

    /** Adds the variables that php-cli itself gives {@code $_SERVER}. */
    public static void addScriptNames(Vm vm, PhpArray server) {
        List<String> arguments = vm.options().argv();
        for (String name : SCRIPT_NAMES) {
            server.put(vm.heap().intern(name), vm.heap().newString(arguments.isEmpty() ? "" : arguments.get(0)));
        }
        server.put(vm.heap().intern("DOCUMENT_ROOT"), PhpString.EMPTY);
    }

    /** The borrowed array that {@code $_ENV} began as. */
    public static PhpArray environment(Vm vm) {
        PhpString name = vm.heap().intern("_ENV");
        if (vm.symbolTables().requestInput(name) == null) {
            vm.symbolTables().defineSuperglobal(name, ProcessEnvironment.of(vm).toArray());
        }
        return vm.symbolTables().requestInput(name);
    }

    /** Makes one of the two superglobals that PHP leaves out until code mentions them. */
    public static void defineIfLazy(Vm vm, PhpString name) {
        String text = name.toString();
        if (text.equals("_ENV")) {
            environment(vm);
        } else if (text.equals("_REQUEST")) {
            vm.globals().put(name, vm.heap().newArray(0));
        }
    }
}
