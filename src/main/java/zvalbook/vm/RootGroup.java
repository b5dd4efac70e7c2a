package zvalbook.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import zvalbook.heap.Edges;

/** What the VM holds for one purpose, which is given in a few words for the table's footer. */
public record RootGroup(String purpose, Consumer<Edges> listing) {
    /** The values in compiled code. */
    public static final String LITERALS = "literals";

    public static final String SUPERGLOBALS = "superglobals";

    /** Everything that the VM itself holds. */
    public static List<RootGroup> of(Vm vm) {
        List<RootGroup> groups = new ArrayList<>(List.of(
                new RootGroup("symbol table", vm.symbolTables()::listTables),
                new RootGroup(SUPERGLOBALS, vm.symbolTables()::listRequestInputs),
                new RootGroup("VM stack", vm.stack()::listEdges),
                new RootGroup("VM stack", vm.contexts()::listEdges),
                new RootGroup("error handling", vm.pending()::listEdges),
                new RootGroup("error handling", vm.diagnostics()::listEdges),
                new RootGroup("PHP's own records", vm.records()::listEdges),
                new RootGroup("list of included files", vm.scripts()::listEdges),
                new RootGroup(LITERALS, vm.code()::listEdges),
                new RootGroup("statics", vm.functions()::listEdges),
                new RootGroup("autoloaders", vm.classes().autoloaders()::listEdges),
                new RootGroup("class tables", vm.classes()::listEdges),
                new RootGroup("table of constants", vm.constants()::listEdges)));
        for (LibraryState state : vm.activeStates()) {
            groups.add(new RootGroup(state.purpose(), state::listEdges));
        }
        return groups;
    }
}
