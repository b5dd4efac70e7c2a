package zvalbook.vm.runtime.classes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassSource.ConstantName;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.CompileError;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ThrowableObject;

/**
 * Carries an edit on to the classes that were built from what it replaced: by extending, implementing or using it, or
 * by taking a constant's value. Each is compiled and linked again, as if its own cell had run.
 */
final class Dependants {
    /** A name that means something new, with the constants under it whose values have changed. */
    private record Edit(Symbol symbol, Set<ConstantName> constants) {}

    private final Vm vm;
    private final Deque<Edit> edits = new ArrayDeque<>();
    /** The classes that could not follow an edit, and so still stand on replaced code. */
    private final Set<PhpClass> misfits = new HashSet<>();

    private final Map<PhpClass, String> newMisfits = new LinkedHashMap<>();
    private final Set<PhpClass> restarted = new LinkedHashSet<>();
    private final Set<String> inlinedTooEarly = new LinkedHashSet<>();

    Dependants(Vm vm) {
        this.vm = vm;
    }

    void classEdited(Symbol symbol, PhpClass earlier, PhpClass later) {
        Set<ConstantName> changed = new LinkedHashSet<>();
        earlier.constants.forEach((name, constant) -> {
            ClassConstant successor = later.constant(name);
            // A constant that was never evaluated cannot have been copied into other code.
            if (constant.known() != null && (successor == null || differs(constant.known(), successor.known()))) {
                changed.add(new ConstantName(symbol, name));
            }
        });
        edits.add(new Edit(symbol, changed));
    }

    void constantDefinedAgain(Symbol symbol, Value earlier, Value later) {
        if (differs(earlier, later)) {
            edits.add(new Edit(symbol, Set.of(new ConstantName(symbol, ""))));
        }
    }

    private boolean differs(Value earlier, @Nullable Value later) {
        return later == null || !Comparison.identical(vm, earlier, later);
    }

    void forgetEditOf(Symbol symbol) {
        edits.removeIf(edit -> edit.symbol().equals(symbol));
    }

    boolean isMisfit(PhpClass type) {
        return misfits.contains(type);
    }

    /** Whether a class is built from a name that has just been edited, or from one of those {@code expected} to be. */
    boolean awaitsEdit(PhpClass type, Set<Symbol> expected) {
        if (edits.isEmpty() && expected.isEmpty()) {
            return false;
        }
        Set<Symbol> sources = new HashSet<>();
        addSources(type, sources);
        return !Collections.disjoint(sources, expected)
                || edits.stream().anyMatch(edit -> sources.contains(edit.symbol()));
    }

    private void addSources(@Nullable PhpClass type, Set<Symbol> sources) {
        if (type == null || type.isBuiltin()) {
            return;
        }
        List<Symbol> direct = lineageOf(type.declaration());
        type.source.constantsRead().forEach(read -> direct.add(read.symbol()));
        for (Symbol symbol : direct) {
            if (sources.add(symbol) && symbol.kind() == Symbol.Kind.CLASS) {
                addSources(vm.classes().find(symbol.key()), sources);
            }
        }
    }

    private static List<Symbol> lineageOf(ClassDeclaration declaration) {
        List<Symbol> symbols = new ArrayList<>();
        declaration.lineage().forEach(name -> symbols.add(Symbol.of(Symbol.Kind.CLASS, name)));
        return symbols;
    }

    /** Declares the dependants of each edit again, which makes more edits. An interrupt leaves the rest for later. */
    void follow() {
        while (!edits.isEmpty()) {
            vm.pollInterrupt();
            Edit edit = edits.peek();
            noteInlining(edit);
            vm.classes().moveAliases(edit.symbol());
            vm.code().outdateDeclarationsReading(edit.constants());
            for (PhpClass type : vm.classes().declaredByUser()) {
                if (!type.isReplaced() && dependsOn(type, edit)) {
                    declareAgain(type);
                }
            }
            edits.remove(edit);
        }
    }

    /** Notes a changed constant that the running cell has inlined: functions are recompiled, but the cell cannot be. */
    private void noteInlining(Edit edit) {
        if (!edit.constants().isEmpty() && vm.scripts().runningCodeAssumes(edit.symbol())) {
            PhpClass owner = vm.classes().find(edit.symbol().key());
            boolean isClass = edit.symbol().kind() == Symbol.Kind.CLASS;
            inlinedTooEarly.add(
                    isClass
                            ? "a constant of " + owner.displayName()
                            : edit.symbol().key());
        }
    }

    private boolean dependsOn(PhpClass type, Edit edit) {
        return !Collections.disjoint(type.source.constantsRead(), edit.constants())
                || (lineageOf(type.declaration()).contains(edit.symbol())
                        && (isMisfit(type) || !type.standsOnCurrentClasses()));
    }

    private void declareAgain(PhpClass type) {
        if (type.isAnonymous()) {
            // It is declared again when its expression next runs, if it ever does.
            vm.classes().withdraw(type);
            return;
        }
        Frame running = vm.stack().top;
        boolean losesStatics = type.hasStatics();
        try {
            vm.code().declareInTurn(type.symbol(), () -> vm.classes().link(type.source.compileAgain()));
            if (losesStatics) {
                restarted.add(type);
            }
        } catch (CompileError error) {
            refuse(type, error.getMessage());
        } catch (FatalError error) {
            if (vm.stack().top != running) {
                // The error came from an autoloader, whose frames only a recovery can drop.
                throw error;
            }
            refuse(type, error.getMessage());
        } catch (PhpThrow thrown) {
            PhpObject exception = thrown.exception();
            if (!(exception instanceof ThrowableObject throwable)) {
                throw thrown;
            }
            refuse(type, throwable.describe().message());
            vm.heap().release(exception);
        }
    }

    private void refuse(PhpClass type, String reason) {
        misfits.add(type);
        newMisfits.put(type, reason);
    }

    /** Reports the classes that were restarted or failed to link since the last report. */
    Redeclared report(Map<String, Integer> oldObjects) {
        misfits.removeIf(PhpClass::isReplaced);
        Map<String, String> reasons = new LinkedHashMap<>();
        newMisfits.forEach((type, reason) -> {
            if (isMisfit(type)) {
                reasons.put(type.displayName(), reason);
            }
        });
        List<String> restartedUnasked = restarted.stream()
                .filter(type -> !vm.code().isDeclaredByThisCell(type.symbol()))
                .map(PhpClass::displayName)
                .distinct()
                .toList();
        Redeclared report = new Redeclared(oldObjects, restartedUnasked, reasons, List.copyOf(inlinedTooEarly));
        newMisfits.clear();
        restarted.clear();
        inlinedTooEarly.clear();
        return report;
    }
}
