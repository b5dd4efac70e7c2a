package zvalbook.vm.load;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Edges;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.runtime.calls.PhpFunction;

/** The table of functions. A builtin enters it when it is first looked up. */
public final class Functions {
    private final Vm vm;
    private final Map<String, PhpFunction> byKey = new LinkedHashMap<>();
    /** Kept because a closure or a paused generator may still run one, and give it static variables again. */
    private final List<PhpFunction> replaced = new ArrayList<>();

    private int droppedCount;

    public Functions(Vm vm) {
        this.vm = vm;
    }

    /** Looks a function up by its full name, in any letter case. */
    public @Nullable PhpFunction find(String name) {
        String key = Symbol.lowerCase(name.startsWith("\\") ? name.substring(1) : name);
        PhpFunction function = byKey.get(key);
        if (function == null) {
            function = vm.builtins().function(key);
            if (function != null) {
                byKey.put(key, function);
            }
        }
        return function;
    }

    /** Takes over a count on the code. Returns the function that it replaces. */
    public @Nullable PhpFunction declare(FunctionCode code) {
        FunctionCode.Header header = code.header();
        Symbol symbol = Symbol.of(Symbol.Kind.FUNCTION, header.name().toString());
        PhpFunction earlier = find(symbol.key());
        // Code that PHP runs may bring its own xdebug_debug_zval(), so the notebook's functions give way.
        if (earlier != null
                && (earlier.isBuiltin()
                        ? vm.builtins().isOfPhp(symbol)
                        : !vm.code().mayRedeclare(symbol))) {
            String where = earlier.isBuiltin()
                    ? ""
                    : " (previously declared in " + earlier.header().file() + ":"
                            + earlier.header().line() + ")";
            String message = "Cannot redeclare function " + header.name() + "()" + where;
            code.release(vm.heap());
            throw new FatalError(message, header.file(), header.line());
        }
        if (earlier != null && !earlier.isBuiltin()) {
            replaced.add(earlier);
        }
        byKey.put(symbol.key(), PhpFunction.of(vm.code(), code, null));
        vm.code().declared(symbol, earlier != null);
        return earlier;
    }

    /** Takes back a declaration, and gives the name to the function that had it before, if any did. */
    void undeclare(FunctionCode code, @Nullable PhpFunction earlier) {
        Symbol symbol = Symbol.of(Symbol.Kind.FUNCTION, code.header().name().toString());
        replaced.add(earlier == null ? byKey.remove(symbol.key()) : byKey.put(symbol.key(), earlier));
        replaced.remove(earlier);
        vm.code().undeclared(symbol, earlier != null);
    }

    void dropReplacedStatics() {
        while (droppedCount < replaced.size()) {
            replaced.get(droppedCount++).freeStatics(vm.heap());
        }
    }

    public boolean hasReplaced() {
        return !replaced.isEmpty();
    }

    /** Frees the replaced functions that nothing can run. The values that they held join the list, owned. */
    public void dropUnused(CodeInUse used, List<Value> orphans) {
        for (PhpFunction function : replaced) {
            if (!used.has(function.code())) {
                function.surrenderStatics(orphans);
                vm.code().drop(function.code());
                function.code().release(vm.heap());
            }
        }
        droppedCount = (int) replaced.stream()
                .limit(droppedCount)
                .filter(each -> used.has(each.code()))
                .count();
        replaced.removeIf(function -> !used.has(function.code()));
    }

    /** In the order of their declarations. */
    public List<PhpFunction> declaredByUser() {
        return byKey.values().stream().filter(function -> !function.isBuiltin()).toList();
    }

    /** The names of all functions, PHP's own included, in order. */
    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(vm.builtins().names(Symbol.Kind.FUNCTION));
        for (PhpFunction function : byKey.values()) {
            names.add(function.name().toString());
        }
        return names;
    }

    /** A function's declaration without its body, or null if there is no such function. */
    public @Nullable String signature(String name) {
        PhpFunction function = find(name);
        return function == null ? null : function.signature();
    }

    public void listEdges(Edges edges) {
        for (PhpFunction function : byKey.values()) {
            function.listAsRoot(edges);
        }
        for (PhpFunction function : replaced) {
            function.listAsRoot(edges);
        }
    }

    public void listStatics(List<Vm.Static> statics) {
        for (PhpFunction function : byKey.values()) {
            function.listStatics(statics);
        }
    }
}
