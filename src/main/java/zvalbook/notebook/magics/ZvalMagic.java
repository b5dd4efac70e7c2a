package zvalbook.notebook.magics;

import java.util.List;
import java.util.stream.Stream;
import zvalbook.inspect.structs.Structs;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.StructView;

/** {@code %zval}: shows the C structs behind a name. */
public final class ZvalMagic implements Magic {
    private static final int MAX_PATHS = 8;

    @Override
    public String name() {
        return "%zval";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%zval $a…", "Shows a zval and the C structs that it points at, as a debugger would.", "%zval $a");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        List<String> paths = Target.pathsIn(argument, this);
        if (paths.isEmpty() || paths.size() > MAX_PATHS) {
            throw MagicError.usage(name() + " takes from one to " + MAX_PATHS + " paths, as in %zval $a $b.");
        }
        return () -> frontend.display(StructView.of(session.inspector().structs(checked(paths, session))));
    }

    /** Unlike the other views, it also takes a variable that has been unset. */
    private static List<String> checked(List<String> paths, MagicHost session) {
        List<String> found = paths.stream()
                .flatMap(path ->
                        Structs.oldWordAt(session.vm(), Bytes.encode(path)).isPresent()
                                ? Stream.of(Bytes.encode(path))
                                : Target.checked(List.of(path), session).stream())
                .distinct()
                .toList();
        if (found.size() > MAX_PATHS) {
            throw MagicError.usage(
                    "%zval takes at most " + MAX_PATHS + " paths, but these stand for " + found.size() + ".");
        }
        return found;
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
