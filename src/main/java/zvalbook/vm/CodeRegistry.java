package zvalbook.vm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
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

    /** By the class or the function's code that holds them. Those of attributes are under the registry itself. */
    private final Map<Object, List<Kept>> kept = new LinkedHashMap<>();

    private final Map<FunctionCode, @Nullable Routine> routines = new LinkedHashMap<>();
    private final List<ClassDeclaration> declarations = new ArrayList<>();
    private final Set<Symbol> declaredByThisCell = new HashSet<>();
    private final Map<Object, List<PhpString>> keptNames = new LinkedHashMap<>();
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
    public void keep(Object holder, PhpString name) {
        if (name.isCounted()) {
            keptNames.putIfAbsent(holder, new ArrayList<>());
            keptNames.get(holder).add(name.retain());
        }
    }

    /** Takes over a count on an initializer that no declaration lists. */
    public void keep(Object holder, Initializer initializer, Edges.Kind kind, String label) {
        kept.computeIfAbsent(holder, unused -> new ArrayList<>()).add(new Kept(initializer, kind, label));
    }

    /** Releases what was kept for a function's code or for a class. */
    public void drop(Object holder) {
        keptNames.getOrDefault(holder, List.of()).forEach(vm.heap()::releaseTemporary);
        keptNames.remove(holder);
        kept.getOrDefault(holder, List.of()).forEach(held -> held.initializer().release(vm.heap()));
        kept.remove(holder);
    }

    /** Releases the declarations that have no class, and that no code can come to. */
    public void dropDeclarationsExcept(List<ClassDeclaration> linked) {
        Set<Object> needed = Collections.newSetFromMap(new IdentityHashMap<>());
        needed.addAll(linked);
        for (FunctionCode code : routines.keySet()) {
            if (!code.isFreed()) {
                code.classDeclarations().forEach(needed::add);
            }
        }
        for (ClassDeclaration declaration : declarations) {
            if (!needed.contains(declaration)) {
                declaration.release(vm.heap());
            }
        }
        declarations.removeIf(declaration -> !needed.contains(declaration));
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
        routines.keySet().removeIf(FunctionCode::isFreed);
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
        vm.classes().forgetKnownTypes();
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
        for (List<Kept> ofOneHolder : kept.values()) {
            ofOneHolder.forEach(held -> listEdges(held.initializer(), held.kind(), held.label(), edges));
        }
        for (List<PhpString> ofOneHolder : keptNames.values()) {
            ofOneHolder.forEach(name -> edges.add(Edges.Kind.INTERNAL, KEPT_NAME, 0, name));
        }
    }

    private static void listEdges(@Nullable Initializer initializer, Edges.Kind kind, String name, Edges edges) {
        if (initializer != null) {
            initializer.listEdges(edges, kind, PhpString.permanent(name));
        }
    }
}
