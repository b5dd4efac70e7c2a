package zvalbook.notebook.debug;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import zvalbook.library.Library;
import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.CellConsole;
import zvalbook.notebook.cell.Transcript;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Outcome;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CompiledCell;

/** The lines at which a source can stop, found by compiling it in a VM of its own. */
final class StatementLines {
    private StatementLines() {}

    static NavigableSet<Integer> of(DebugSource source, Profile profile) {
        String php = source instanceof DebugSource.CellText cell
                ? Bytes.encode(Cell.split(cell.code(), MagicCatalog::exists).php())
                : asCell(Sources.textOf(source));
        NavigableSet<Integer> lines = new TreeSet<>();
        Consumer<CompiledCell> collect = compiled -> compiled.functions().stream()
                .flatMap(code -> code.body().instructions().stream())
                .filter(op -> op.statementLine != 0)
                .forEach(op -> lines.add(op.statementLine));
        CellConsole console = new CellConsole();
        Vm scratch = Library.newVm(
                new Vm.Options(profile, Vm.Mode.NOTEBOOK, false, TierPolicy.OFF, List.of("breakpoints")), console);
        Outcome outcome =
                console.leadTo(new Transcript(), () -> scratch.compileCellOf(scratch, php, "source", collect));
        if (!(outcome instanceof Outcome.Completed)) {
            throw new DebugRefusal("This code does not compile");
        }
        return lines;
    }

    /** A file starts outside PHP, and a cell inside. */
    private static String asCell(String file) {
        String text = file.replaceFirst("^#!.*", "");
        return text.stripLeading().startsWith("<?php") ? text : "?>" + text;
    }
}
