package zvalbook.notebook.prelude;

import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.context.NameScope;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.Vm;

/** One part of a {@link Prelude}. It runs as a cell of its own, so that it may fail alone, and be tried again. */
sealed interface PreludeStep {
    void run(Vm vm);

    /**
     * Runs a tree as code of a cell or a file.
     *
     * @param directory the working directory that it had, or null for the notebook's present one
     */
    record Code(
            Program program,
            String file,
            NameScope imports,
            @Nullable Path directory,
            Predicate<Vm> isDone) implements PreludeStep {
        /** Of PHP that is not the user's, in Latin-1. */
        static Code generated(String php) {
            return new Code(Parser.parseCell(php), Prelude.FILE, NameScope.GLOBAL, null, vm -> false);
        }

        @Override
        public void run(Vm vm) {
            if (!isDone.test(vm)) {
                vm.scripts().compiler().inheritImports(imports);
                vm.scripts().runTree(program, file);
            }
        }
    }

    /** Defines a constant with a plain value, which is borrowed from the notebook's heap. */
    record Definition(String name, Value value) implements PreludeStep {
        @Override
        public void run(Vm vm) {
            ConstantCopy.define(vm, name, value);
        }
    }
}
