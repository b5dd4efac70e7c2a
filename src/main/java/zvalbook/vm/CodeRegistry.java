package zvalbook.vm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.vm.frames.Routine;

/** All compiled code that is still alive. It finds their literals, and undoes what they assume when a name is redeclared. */
public final class CodeRegistry {
    private static final int FIRST_SWEEP = 64;
    private static final PhpString KEPT_NAME = PhpString.permanent("table of functions or methods");

    private record Kept(Initializer initializer, Edges.Kind kind, String label) {}

    private final Vm vm;
    private final List<Kept> kept = new ArrayList<>();
    private final Map<FunctionCode, @Nullable Routine> routines = new LinkedHashMap<>();
    private final List<ClassDeclaration> declarations = new ArrayList<>();
    private final Set<Symbol> declaredByThisCell = new HashSet<>();
    private final List<PhpString> keptNames = new ArrayList<>();
    private final Set<Symbol> replaced = new HashSet<>();
    private int sweepAt = FIRST_SWEEP;
    private int replacements;

    CodeRegistry(Vm vm) {
        this.vm = vm;
    }

    void add(FunctionCode code) {
        if (routines.size() >= sweepAt) {
            routines.keySet().removeIf(FunctionCode::isFreed);
            sweepAt = Math.max(FIRST_SWEEP, 2 * routines.size());
        }
        routines.putIfAbsent(code, null);
    }

    void add(ClassDeclaration declaration) {
        declarations.add(declaration);
    }

    /** Counts one more lasting holder of a function's name, which shows wherever a trace holds that name. */
    public void keep(PhpString name) {
        if (name.isCounted()) {
            keptNames.add(name.retain());
        }
    }

    /** Takes over a count on an initializer that no declaration lists. */
    public void keep(Initializer initializer, Edges.Kind kind, String label) {
        kept.add(new Kept(initializer, kind, label));
    }

    public Routine routineOf(FunctionCode code) {
        Routine routine = routines.get(code);
        if (routine == null) {
            routine = Routine.of(vm, code);
            routines.put(code, routine);
        }
        return routine;
    }

    void beginCell() {
        declaredByThisCell.clear();
    }

    /** Whether a user's declaration may be replaced: only in a notebook, and only by a later cell. */
    public boolean mayRedeclare(Symbol symbol) {
        return vm.options().mode() == Vm.Mode.NOTEBOOK && !declaredByThisCell.contains(symbol);
    }

    /** Notes a declaration, and whether it replaces another. */
    public void declared(Symbol symbol, boolean replaces) {
        if (vm.options().mode() == Vm.Mode.NOTEBOOK) {
            declaredByThisCell.add(symbol);
        }
        if (replaces) {
            replaced.add(symbol);
            replacements++;
        }
        // A cell's compilation may replace thousands of names, so those wait until it has ended.
        if (!vm.scripts().isCompiling()) {
            forgetReplaced();
        }
    }

    /** How often a name has been declared again. */
    public int replacements() {
        return replacements;
    }

    /** Makes all code forget what it had looked up or inlined of the names that were declared again. */
    void forgetReplaced() {
        if (replaced.isEmpty()) {
            return;
        }
        for (FunctionCode code : new ArrayList<>(routines.keySet())) {
            boolean recompiled = !code.isFreed() && code.forget(replaced);
            Routine routine = routines.get(code);
            if (routine != null) {
                routine.clearCaches();
                if (recompiled) {
                    routines.put(code, routine.replace());
                }
            }
        }
        replaced.clear();
    }

    void listEdges(Edges edges) {
        Map<FunctionCode, String> methodNames = new HashMap<>();
        for (ClassDeclaration declaration : declarations) {
            // The name of an anonymous class goes on after a NUL.
            String scope = declaration.name().toString().split("\0", 2)[0] + "::";
            for (FunctionCode method : declaration.functions()) {
                methodNames.put(method, scope + method.header().name());
            }
            for (ClassDeclaration.Constant constant : declaration.constants()) {
                listEdges(constant.value(), Edges.Kind.CONSTANT, scope + constant.name(), edges);
            }
            for (ClassDeclaration.Property property : declaration.properties()) {
                listEdges(property.defaultValue(), Edges.Kind.DEFAULT, scope + "$" + property.name(), edges);
            }
        }
        for (FunctionCode code : routines.keySet()) {
            // An initializer is listed by whatever it initialises.
            if (!code.isFreed() && code.header().kind() != FunctionCode.Kind.INITIALIZER) {
                code.listEdges(
                        edges,
                        methodNames.getOrDefault(code, code.header().name().toString()));
            }
        }
        for (Kept held : kept) {
            listEdges(held.initializer(), held.kind(), held.label(), edges);
        }
        for (PhpString name : keptNames) {
            edges.add(Edges.Kind.INTERNAL, KEPT_NAME, 0, name);
        }
    }

    private static void listEdges(@Nullable Initializer initializer, Edges.Kind kind, String name, Edges edges) {
        if (initializer != null) {
            initializer.listEdges(edges, kind, PhpString.permanent(name));
        }
    }
}
