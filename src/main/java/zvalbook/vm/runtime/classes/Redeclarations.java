package zvalbook.vm.runtime.classes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.calls.PhpFunction;

/**
 * What follows when a notebook declares a class again, which PHP never allows. An unchanged class stays, and starts
 * afresh. An edited one is replaced, and lives on while anything can use it.
 *
 * <p>Names change at once, because the compiler goes on to use them. All that cannot be undone waits for {@link
 * #settle}, since the cell may yet fail to compile.
 */
public final class Redeclarations {
    /** A class, and a later declaration that says the same. */
    private record Repetition(PhpClass type, ClassDeclaration declaration) {}

    private final Vm vm;
    private final Dependants dependants;
    private final Deque<Repetition> repetitions = new ArrayDeque<>();
    private final Set<PhpClass> replaced = new LinkedHashSet<>();
    private final Set<PhpClass> replacedWithStatics = new LinkedHashSet<>();
    private final Set<PhpClass> replacedSinceReport = new HashSet<>();

    Redeclarations(Vm vm) {
        this.vm = vm;
        dependants = new Dependants(vm);
    }

    /** Keeps a class in place of a new declaration, if that would give the same class. Returns whether it does. */
    boolean keepIfUnchanged(PhpClass type, ClassDeclaration declaration) {
        boolean unchanged = type.standsOnCurrentClasses()
                && !dependants.isMisfit(type)
                && type.source.saysTheSameAs(declaration.source());
        if (unchanged) {
            repetitions.add(new Repetition(type, declaration));
        }
        return unchanged;
    }

    /** Refuses a class that would inherit from itself. Two classes could otherwise recompile each other for ever. */
    void refuseCycle(ClassDeclaration declaration) {
        if (declaration.source() == null || vm.classes().find(declaration.name().toString()) == null) {
            return;
        }
        Symbol own = Symbol.of(Symbol.Kind.CLASS, declaration.name().toString());
        for (String name : declaration.lineage()) {
            if (leadsTo(name, own)) {
                throw new FatalError(
                        declaration.name() + " cannot be built from " + name + ", which is built from it",
                        declaration.file(),
                        declaration.line());
            }
        }
    }

    /** Whether a name, or an alias, stands anywhere among a class's ancestors, interfaces and traits. */
    boolean isBuiltFrom(PhpClass type, Symbol source) {
        return type.declaration().lineage().stream().anyMatch(name -> leadsTo(name, source));
    }

    private boolean leadsTo(String name, Symbol source) {
        PhpClass type = vm.classes().find(name);
        return type != null
                && (Symbol.of(Symbol.Kind.CLASS, name).equals(source)
                        || type.symbol().equals(source)
                        || isBuiltFrom(type, source));
    }

    /** A name, which may be an alias, has passed from one class to another. */
    void passed(Symbol name, PhpClass earlier, PhpClass later) {
        dependants.classEdited(name, earlier, later);
        if (earlier.symbol().equals(name)) {
            retire(earlier);
        }
    }

    void retire(PhpClass type) {
        type.setReplaced(true);
        replaced.add(type);
        replacedWithStatics.add(type);
        replacedSinceReport.add(type);
    }

    /** Undoes {@link #passed} or {@link #keepIfUnchanged}. */
    void reinstate(Symbol name, PhpClass type) {
        type.setReplaced(false);
        replaced.remove(type);
        replacedWithStatics.remove(type);
        repetitions.removeIf(repetition -> repetition.type() == type);
        dependants.forgetEditOf(name);
    }

    public void constantDefinedAgain(Symbol symbol, Value earlier, Value later) {
        dependants.constantDefinedAgain(symbol, earlier, later);
    }

    /** Whether a class is about to be replaced, because of an edit or of one of the {@code expected} declarations. */
    public boolean awaitsEdit(PhpClass type, Set<Symbol> expected) {
        return dependants.awaitsEdit(type, expected);
    }

    /** Lets the latest declarations take full effect. Destructors and autoloaders may run. */
    public void settle() {
        while (!repetitions.isEmpty()) {
            Repetition repetition = repetitions.pop();
            repetition.type().moveTo(repetition.declaration());
            restartStatics(repetition.type());
            restartInnerClasses(repetition.type().declaration().functions());
        }
        dependants.follow();
        dropReplacedStatics();
    }

    /** The code of a class that stays goes on using the anonymous classes written in it, so they start again too. */
    private void restartInnerClasses(List<FunctionCode> functions) {
        for (FunctionCode function : functions) {
            for (ClassDeclaration inner : function.classDeclarations().toList()) {
                vm.classes().declaredByUser().stream()
                        .filter(type -> type.isAnonymous() && type.declaration() == inner)
                        .forEach(this::restartStatics);
                restartInnerClasses(inner.functions());
            }
            restartInnerClasses(function.nested());
        }
    }

    /** Releases the statics of replaced classes, unless a current class still inherits them. */
    private void dropReplacedStatics() {
        if (replacedWithStatics.isEmpty()) {
            return;
        }
        Set<PhpClass> unused = new LinkedHashSet<>(replacedWithStatics);
        for (PhpClass current : vm.classes().named()) {
            for (PhpClass type = current; type != null; type = type.parent()) {
                unused.remove(type);
            }
        }
        for (PhpClass type : unused) {
            replacedWithStatics.remove(type);
            restartStatics(type);
        }
    }

    private void restartStatics(PhpClass type) {
        type.values().resetStatics();
        for (PhpFunction method : type.ownFunctions()) {
            method.freeStatics(vm.heap());
        }
    }

    boolean keepsStatics(PhpClass type) {
        return !type.isReplaced() || replacedWithStatics.contains(type);
    }

    public boolean hasReplaced() {
        return !replaced.isEmpty();
    }

    /** Frees the replaced classes that nothing can use. The values that they held join the list, owned. */
    public void dropUnused(CodeInUse used, List<Value> orphans) {
        vm.classes().named().forEach(used::add);
        for (PhpClass type : List.copyOf(replaced)) {
            if (!used.has(type)) {
                replaced.remove(type);
                replacedWithStatics.remove(type);
                vm.classes().unlink(type);
                type.surrenderValues(orphans);
                vm.code().drop(type);
            }
        }
        vm.code()
                .dropDeclarationsExcept(vm.classes().declaredByUser().stream()
                        .map(PhpClass::declaration)
                        .toList());
    }

    /** Reports the effects of the redeclarations since the last report. */
    public Redeclared report() {
        Map<String, Integer> oldObjects = new LinkedHashMap<>();
        replacedSinceReport.retainAll(replaced);
        ObjectStore objects = vm.heap().objects();
        for (int handle = 1; handle < objects.top() && !replacedSinceReport.isEmpty(); handle++) {
            PhpObject object = objects.get(handle);
            PhpClass type = object == null ? null : PhpClass.of(object);
            if (replacedSinceReport.contains(type) && !type.aloneHolds(object)) {
                oldObjects.merge(type.displayName(), 1, Integer::sum);
            }
        }
        replacedSinceReport.clear();
        return dependants.report(oldObjects);
    }
}
