package zvalbook.inspect.graph;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** The frame whose variables the views mean by {@code $a}, as gdb has one. Unless a debugger selects one, they mean the globals. */
public final class SelectedFrame {
    private @Nullable Frame frame;

    private SelectedFrame() {}

    public static @Nullable Frame of(Vm vm) {
        return state(vm).frame;
    }

    /** Looks with a running frame selected, or with none. */
    public static <T> T during(Vm vm, @Nullable Frame frame, Supplier<T> look) {
        SelectedFrame state = state(vm);
        Frame outer = state.frame;
        state.frame = frame;
        try {
            return look.get();
        } finally {
            state.frame = outer;
        }
    }

    private static SelectedFrame state(Vm vm) {
        return vm.state(SelectedFrame.class, SelectedFrame::new);
    }

    /** Whether a frame runs top-level code whose variables are the globals. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isGlobal(Frame frame) {
        return frame.symbolTable == frame.vm.globals();
    }

    /** The variables that are set in the selected frame, by name and borrowed. The predefined ones are left out. */
    public static Map<String, Value> variables(Vm vm, int limit) {
        Frame frame = of(vm);
        Map<String, Value> variables = new LinkedHashMap<>();
        if (frame != null && frame.self != null) {
            variables.put("this", frame.self);
        }
        PhpArray table = frame == null ? vm.globals() : frame.symbolTable;
        if (table == null) {
            for (int slot = 0; slot < frame.routine.variableCount && variables.size() < limit; slot++) {
                if (frame.rawAt(slot) != null) {
                    variables.put(frame.routine.variableName(slot).toString(), frame.valueAt(slot));
                }
            }
            return variables;
        }
        for (int at = table.firstFrom(0);
                at != PhpArray.NONE && variables.size() < limit;
                at = table.firstFrom(at + 1)) {
            String name = table.keyAt(at).toString();
            if (table.resolvedAt(at) != null && !Superglobals.isPredefined(name)) {
                variables.put(name, table.resolvedAt(at));
            }
        }
        return variables;
    }

    /** What a path must say before a global's name. Nothing, unless the variables of a call hide it. */
    public static String scopeOfGlobals(Vm vm) {
        Frame frame = of(vm);
        return frame == null || isGlobal(frame) ? "" : PathStep.Variable.GLOBAL;
    }

    /** The zval of a frame's variable, or without a frame that of a global. Null if it is not set. */
    static @Nullable Stop find(Vm vm, @Nullable Frame scope, HeapPath way, PathKey name) {
        Frame frame = name.text().startsWith("_") && Superglobals.isPredefined(name.text()) ? null : scope;
        if (frame != null && name.text().equals("this")) {
            return frame.self == null
                    ? null
                    : new Stop(way, frame.generator, PhpString.permanent(name.text()), frame.self, frame, null);
        }
        PhpArray table = frame == null ? vm.globals() : frame.symbolTable;
        if (table == null) {
            for (int slot = 0; slot < frame.routine.variableCount; slot++) {
                String declared = frame.routine.variableName(slot).toString();
                if (declared.equals(name.text()) || PathKey.of(declared).equals(name)) {
                    return inSlot(way, frame, slot);
                }
            }
            return null;
        }
        int at = TableKeys.find(table, name);
        if (at != PhpArray.NONE && table.rawAt(at) instanceof Indirect link && link.owner() instanceof Frame owner) {
            return inSlot(way, owner, link.index());
        }
        Value value = at == PhpArray.NONE ? null : table.resolvedAt(at);
        return value == null ? null : new Stop(way, table, table.keyAt(at), value, null, null);
    }

    private static @Nullable Stop inSlot(HeapPath way, Frame frame, int slot) {
        return frame.rawAt(slot) == null
                ? null
                : new Stop(way, frame.generator, frame.routine.variableName(slot), frame.valueAt(slot), frame, null);
    }
}
