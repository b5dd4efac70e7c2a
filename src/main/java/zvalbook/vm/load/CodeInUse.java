package zvalbook.vm.load;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Edges;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The functions and classes that can still run after a cell, whether or not they have a name. Whatever keeps one
 * between cells must say so here when it lists its edges, or a later declaration frees the code under it.
 */
public final class CodeInUse implements Edges {
    private final Vm vm;
    private final Set<PhpClass> classes = new HashSet<>();
    private final Set<FunctionCode> functions = new HashSet<>();

    public CodeInUse(Vm vm) {
        this.vm = vm;
        vm.listRoots(this);
        ObjectStore objects = vm.heap().objects();
        for (int handle = 1; handle < objects.top(); handle++) {
            PhpObject object = objects.get(handle);
            if (object != null && !PhpClass.of(object).aloneHolds(object)) {
                add(PhpClass.of(object));
            }
            if (object != null && !object.hasStandardHandlers()) {
                object.listEdges(this);
            }
        }
    }

    public boolean has(PhpClass type) {
        return classes.contains(type);
    }

    boolean has(FunctionCode code) {
        return functions.contains(code);
    }

    public void add(@Nullable PhpClass type) {
        if (type != null && classes.add(type)) {
            add(type.parent());
            type.interfaces().forEach(this::add);
            type.traits().forEach(this::add);
        }
    }

    public void add(PhpFunction function, @Nullable PhpClass calledClass) {
        functions.add(function.code());
        add(function.scope());
        add(calledClass);
    }

    /** A generator's frame, with the calls whose arguments it was working out. */
    public void add(Frame paused) {
        add(paused.function, paused.calledClass);
        for (Frame call = paused.pendingCall; call != null; call = call.caller) {
            add(call.function, call.calledClass);
        }
        // Its body may be an earlier one, whose caches no declaration clears.
        paused.routine.clearCaches();
        // Any temporary may be the number of a class.
        for (int slot = paused.routine.variableCount; slot < paused.routine.firstLiteral; slot++) {
            add(vm.classes().numbered((int) paused.numbers[slot]));
        }
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {}
}
