package zvalbook.notebook.prelude;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import zvalbook.compiler.context.NameScope;
import zvalbook.heap.PhpArray;
import zvalbook.vm.Outcome;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;

/**
 * What a fresh VM must run to have a notebook's functions, classes, constants, autoloaders, imports, ini settings and
 * working directory. It borrows from the notebook's heap, and so is valid until that runs code again.
 */
public final class Prelude {
    /** What errors call the code that is not the user's. */
    public static final String FILE = "prelude";

    private final List<PreludeStep> steps;
    private final NameScope imports;
    private final Path directory;

    /**
     * Only reads the notebook.
     *
     * @param includedSources gives a file as the notebook compiled it, or the empty string
     * @param nextCode what is to run after the prelude
     */
    public Prelude(Vm notebook, CellHistory history, UnaryOperator<String> includedSources, String nextCode) {
        steps = new Planner(notebook, history, includedSources, nextCode).plan();
        imports = notebook.scripts().compiler().cellImports();
        directory = notebook.settings().workingDirectory();
    }

    /** A PHP literal for a string. */
    static String quote(String latin1) {
        return "'" + latin1.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** A PHP statement that has the autoloaders load a class, an interface, a trait or an enum. */
    public static String loading(String className) {
        return "\\class_exists(" + quote(className) + ");";
    }

    /** Leaves the VM without variables. Returns how the steps ended that could not be done; after an interrupt, only that. */
    public List<Outcome> install(Vm vm) {
        List<Outcome> outcomes = new ArrayList<>();
        List<PreludeStep> left = steps;
        // An edit can put a class before its parent, or a call before its function, so a later round may get further.
        for (int round = 0, before = -1; !left.isEmpty() && left.size() != before; round++) {
            before = left.size();
            outcomes.clear();
            List<PreludeStep> failed = new ArrayList<>();
            for (PreludeStep step : left) {
                Outcome outcome = run(step, vm, round == 0);
                if (outcome instanceof Outcome.Interrupted) {
                    return List.of(outcome);
                }
                if (!(outcome instanceof Outcome.Completed || outcome instanceof Outcome.Exited)) {
                    failed.add(step);
                    outcomes.add(outcome);
                }
            }
            left = failed;
        }
        Outcome tidied = run(PreludeStep.Code.generated(unsetting(vm.globals())), vm, false);
        if (!(tidied instanceof Outcome.Completed)) {
            outcomes.add(tidied);
        }
        vm.scripts().compiler().inheritImports(imports);
        return outcomes;
    }

    private Outcome run(PreludeStep step, Vm vm, boolean isFirstRound) {
        boolean inOwnDirectory = isFirstRound && step instanceof PreludeStep.Code code && code.directory() != null;
        vm.settings().setWorkingDirectory(inOwnDirectory ? ((PreludeStep.Code) step).directory() : directory);
        return vm.asCell(() -> step.run(vm));
    }

    private static String unsetting(PhpArray globals) {
        StringBuilder php = new StringBuilder();
        for (PhpArray.Entry global : globals.entries()) {
            String name = global.key().toString();
            if (!Superglobals.isPredefined(name)) {
                php.append("unset($GLOBALS[").append(quote(name)).append("]);");
            }
        }
        return php.toString();
    }
}
