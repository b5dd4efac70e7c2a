package zvalbook.vm.runtime.frames;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/**
 * Variables by name. Compiled code reaches a variable by its slot, so while a frame runs, the table only links to the
 * slots. Top-level code moves the values in when it starts and back out when it ends, which is how cells share globals.
 */
public final class SymbolTables {
    private static final int GLOBALS_CAPACITY = 64;
    private static final int MAX_SPARE_TABLES = 32;
    private static final PhpString REQUEST_INPUT = PhpString.permanent("request input");
    private static final PhpString SPARE_TABLE = PhpString.permanent("spare symbol table");

    private final Heap heap;
    private final PhpArray globals;
    /** The engine keeps emptied tables for the next function that needs one, and their bytes stay in use. */
    private final Deque<PhpArray> spare = new ArrayDeque<>();

    private final Map<PhpString, PhpArray> requestInputs = new LinkedHashMap<>();

    private final GlobalUse globalUse = new GlobalUse();
    private final UnsetGlobals unsetGlobals = new UnsetGlobals();

    public SymbolTables(Heap heap) {
        this.heap = heap;
        globals = heap.newEmbeddedArray(GLOBALS_CAPACITY);
        ArrayStorage.makeHashed(globals);
    }

    public PhpArray globals() {
        return globals;
    }

    /** The globals, for running code that may use any of them. */
    public PhpArray openGlobals() {
        globalUse.addAll();
        return globals;
    }

    public GlobalUse globalUse() {
        return globalUse;
    }

    public UnsetGlobals unsetGlobals() {
        return unsetGlobals;
    }

    /** Defines a superglobal, owned. The engine keeps the array too, so the first write to it separates. */
    public void defineSuperglobal(PhpString name, PhpArray array) {
        globals.put(name, array);
        requestInputs.put(name, array.retain());
    }

    /** The borrowed array that a superglobal began as, or null if it has not been defined. */
    public @Nullable PhpArray requestInput(PhpString name) {
        return requestInputs.get(name);
    }

    /** A frame's table, for {@code $$name}, extract() and the like. As in zend_rebuild_symbol_table, it is made on demand. */
    public PhpArray of(Frame frame) {
        if (frame.symbolTable == null) {
            int count = frame.routine.variableCount;
            PhpArray table = spare.isEmpty() ? heap.newArray(count) : spare.pop();
            if (count > 0) {
                ArrayStorage.reserve(table, count, false);
            }
            for (int slot = 0; slot < count; slot++) {
                table.setAt(table.findOrAdd(frame.routine.variableName(slot)), new Indirect(frame, slot));
            }
            frame.symbolTable = table;
        }
        return frame.symbolTable == globals ? openGlobals() : frame.symbolTable;
    }

    /** Moves the variables that top-level code mentions into its slots, as zend_attach_symbol_table does. */
    public void attach(Frame frame, PhpArray table) {
        // Growing may hit the memory limit, so it comes before anything has moved.
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            PhpString name = frame.routine.variableName(slot);
            if (table == globals) {
                globalUse.add(name);
            }
            if (table.find(name) == PhpArray.NONE) {
                table.setAt(table.findOrAdd(name), new Indirect(frame, slot));
            }
        }
        frame.symbolTable = table;
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            int position = table.find(frame.routine.variableName(slot));
            Indirect home = table.placeAt(position);
            Value value = home.get();
            if (home.owner() != table) {
                home.set(null);
            }
            frame.setAt(slot, value);
            table.setAt(position, new Indirect(frame, slot));
        }
    }

    /** Moves them back into the table, as zend_detach_symbol_table does, and then into the including code's slots. */
    public void detach(Frame frame) {
        PhpArray table = frame.symbolTable;
        moveOut(frame);
        if (frame.caller != null && frame.caller.symbolTable == table) {
            attach(frame.caller, table);
        }
    }

    /** Saves the globals of a frame that a fatal error has cut short. */
    public void abandon(Frame frame) {
        if (frame.symbolTable == globals) {
            moveOut(frame);
        }
    }

    private static void moveOut(Frame frame) {
        PhpArray table = frame.symbolTable;
        frame.symbolTable = null;
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            int position = table.find(frame.routine.variableName(slot));
            if (position != PhpArray.NONE && table.rawAt(position) instanceof Indirect link && link.owner() == frame) {
                if (frame.values[slot] == null) {
                    table.removeAt(position);
                } else {
                    table.setAt(position, frame.valueAt(slot));
                    frame.values[slot] = null;
                }
            }
        }
    }

    /** Empties the table of a function that has ended, as zend_clean_and_cache_symbol_table does. */
    public void discard(PhpArray table) {
        for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(at + 1)) {
            table.removeAt(at);
        }
        if (spare.size() < MAX_SPARE_TABLES) {
            spare.push(table);
        } else {
            heap.releaseTemporary(table);
        }
    }

    /** How many more tables {@link #discard} would keep. */
    public int roomForSpares() {
        return MAX_SPARE_TABLES - spare.size();
    }

    /** The arrays that the superglobals start as. */
    public void listRequestInputs(Edges edges) {
        for (PhpArray input : requestInputs.values()) {
            edges.addIfSet(Edges.Kind.INTERNAL, REQUEST_INPUT, input);
        }
    }

    public void listTables(Edges edges) {
        edges.addTable(Edges.Kind.SYMBOL_TABLE, null, globals);
        for (PhpArray table : spare) {
            edges.addTable(Edges.Kind.INTERNAL, SPARE_TABLE, table);
        }
    }
}
