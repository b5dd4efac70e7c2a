package zvalbook.vm.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassSource;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Routine;

/** All compiled code that is still alive. It finds their literals, and undoes what they assume when a name is redeclared. */
public final class CodeRegistry {
    private static final int FIRST_SWEEP = 64;
    private static final PhpString KEPT_NAME = PhpString.permanent("table of functions or methods");

    private static final PhpString CONSTANT_ATTRIBUTE = PhpString.permanent("an attribute of a constant");

    private record Kept(Initializer initializer, Edges.Kind kind, String label) {}

    private final Vm vm;

    /** By the class or the function's code that holds them. Those of attributes are under the registry itself. */
    private final Map<Object, List<Kept>> kept = new LinkedHashMap<>();

    private final Map<FunctionCode, @Nullable Routine> routines = new LinkedHashMap<>();
    private final List<ClassDeclaration> declarations = new ArrayList<>();
    private final Set<Symbol> declaredByThisCell = new HashSet<>();
    private final Map<Object, List<PhpString>> keptNames = new LinkedHashMap<>();
    private final List<AttributeList> attributesOfConstants = new ArrayList<>();
    private final Set<Symbol> replaced = new HashSet<>();
    /** In a notebook, the last part of the path of the file that declared each name. */
    private final Map<Symbol, String> fileNames = new HashMap<>();
    /** The declarations that must be compiled again to give a class: they have given one, or hold stale constants. */
    private final Set<ClassDeclaration> spent = Collections.newSetFromMap(new IdentityHashMap<>());

    private boolean cachesOutdated;
    private boolean hasSpareDeclarations;
    private int sweepAt = FIRST_SWEEP;
    private int replacements;

    public CodeRegistry(Vm vm) {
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

    /** Takes over the attributes of a global constant, which outlives the script that declares it. */
    void add(AttributeList attributes) {
        attributesOfConstants.add(attributes);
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
        spent.retainAll(needed);
        hasSpareDeclarations = false;
    }

    /** Numbers the declarations of classes as they were compiled. */
    public IdentityHashMap<ClassDeclaration, Integer> orderOfDeclarations() {
        IdentityHashMap<ClassDeclaration, Integer> order = new IdentityHashMap<>();
        declarations.forEach(declaration -> order.put(declaration, order.size()));
        return order;
    }

    /** Whether a declaration may have been compiled for nothing. */
    public boolean hasSpareDeclarations() {
        return hasSpareDeclarations;
    }

    /** The declaration, or else a new one from its source: code caches what it finds in the one class that it is of. */
    public ClassDeclaration fitToLink(ClassDeclaration declaration) {
        return declaration.source() == null || spent.add(declaration)
                ? declaration
                : declaration.source().compileAgain();
    }

    public void outdateDeclarationsReading(Set<ClassSource.ConstantName> changed) {
        for (ClassDeclaration declaration : declarations) {
            if (!changed.isEmpty() && !Collections.disjoint(declaration.source().constantsRead(), changed)) {
                spent.add(declaration);
            }
        }
    }

    public Routine routineOf(FunctionCode code) {
        Routine routine = routines.get(code);
        if (routine == null) {
            routine = Routine.of(vm, code);
            routines.put(code, routine);
        }
        return routine;
    }

    public void beginCell() {
        declaredByThisCell.clear();
        routines.keySet().removeIf(FunctionCode::isFreed);
    }

    /** Whether a user's declaration may be replaced: only in a notebook, and only by a later cell. */
    public boolean mayRedeclare(Symbol symbol) {
        return vm.options().mode() == Vm.Mode.NOTEBOOK && !declaredByThisCell.contains(symbol);
    }

    public boolean isDeclaredByThisCell(Symbol symbol) {
        return declaredByThisCell.contains(symbol);
    }

    boolean isUsers(Symbol symbol) {
        return fileNames.containsKey(symbol);
    }

    Set<Symbol> declaredIn(String fileName) {
        return fileNames.entrySet().stream()
                .filter(entry -> entry.getValue().equals(fileName))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** Notes a declaration, and whether it replaces another. */
    public void declared(Symbol symbol, boolean replaces) {
        if (vm.options().mode() == Vm.Mode.NOTEBOOK) {
            declaredByThisCell.add(symbol);
            vm.witness().declared(symbol);
            String path = vm.scripts().currentFile();
            fileNames.put(symbol, path.substring(path.lastIndexOf('/') + 1));
        }
        if (replaces) {
            replaced.add(symbol);
            outdateCaches();
        }
    }

    /** Notes a declaration that leaves the name its meaning. */
    public void repeated(Symbol symbol) {
        declared(symbol, false);
        hasSpareDeclarations = true;
        outdateCaches();
    }

    /** Runs a declaration that follows from another. It is not the cell's own, so the cell may still make that. */
    public void declareInTurn(Symbol symbol, Runnable declaration) {
        boolean wasOwn = declaredByThisCell.contains(symbol);
        String fileName = fileNames.get(symbol);
        try {
            declaration.run();
        } finally {
            fileNames.put(symbol, fileName);
            if (wasOwn) {
                declaredByThisCell.add(symbol);
            } else {
                declaredByThisCell.remove(symbol);
            }
        }
    }

    /** Takes back {@link #declared} or {@link #repeated}. */
    public void undeclared(Symbol symbol, boolean hadMeaning) {
        declaredByThisCell.remove(symbol);
        replaced.remove(symbol);
        if (!hadMeaning) {
            fileNames.remove(symbol);
        }
        outdateCaches();
    }

    /** The declarations of code that failed to compile will never be linked. */
    void compilingFailed() {
        hasSpareDeclarations = true;
    }

    private void outdateCaches() {
        cachesOutdated = true;
        replacements++;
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
        if (!cachesOutdated) {
            return;
        }
        cachesOutdated = false;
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

    /** Equal lists, of two moments, mean that {@link #listEdges} lists the same at both. */
    public List<Object> contents() {
        List<Object> contents = new ArrayList<>(List.of(replacements, attributesOfConstants.size(), keptNames.size()));
        kept.values().forEach(ofOneHolder -> contents.add(ofOneHolder.size()));
        contents.addAll(declarations);
        routines.keySet().stream().filter(code -> !code.isFreed()).forEach(contents::add);
        return contents;
    }

    public void listEdges(Edges edges) {
        Map<FunctionCode, String> methodNames = new HashMap<>();
        for (ClassDeclaration declaration : declarations) {
            String scope = PhpString.beforeNul(declaration.name().toString()) + "::";
            edges.add(Edges.Kind.INTERNAL, PhpString.permanent("file of " + scope + "class"), 0, declaration.file());
            PhpString label = PhpString.permanent(scope + "class");
            declaration.annotated().forEach(part -> part.listAnnotations(edges, label));
            declaration.traits().listEdges(edges, label);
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
                        edges, methodNames.getOrDefault(code, code.header().readableName()));
            }
        }
        for (List<Kept> ofOneHolder : kept.values()) {
            ofOneHolder.forEach(held -> listEdges(held.initializer(), held.kind(), held.label(), edges));
        }
        attributesOfConstants.forEach(attributes -> attributes.listEdges(edges, CONSTANT_ATTRIBUTE));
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
