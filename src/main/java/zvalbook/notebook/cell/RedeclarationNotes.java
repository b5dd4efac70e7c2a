package zvalbook.notebook.cell;

import java.util.ArrayList;
import java.util.List;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.runtime.classes.Redeclared;

/** Tells the reader what declaring a name again has done to other classes and to objects. */
public final class RedeclarationNotes {
    private static final int MAX_NOTES = 20;

    private RedeclarationNotes() {}

    public static void send(Redeclared report, Frontend frontend) {
        List<String> notes = new ArrayList<>();
        report.misfits()
                .forEach((name, reason) ->
                        notes.add(name + " no longer fits what it is built from, and stays as it was: " + reason));
        report.oldObjects()
                .forEach((name, count) -> notes.add(name + " has changed. "
                        + (count == 1 ? "1 existing object keeps" : count + " existing objects keep")
                        + " the old class."));
        report.restarted().forEach(name -> notes.add(name + " follows this edit, so its statics start again."));
        report.inlinedTooEarly()
                .forEach(name -> notes.add("This cell was compiled before " + name
                        + " changed, and its own code may have used the old value. Run it again."));
        notes.stream().limit(MAX_NOTES).forEach(note -> frontend.stderr(Bytes.readable(note) + "\n"));
        if (notes.size() > MAX_NOTES) {
            frontend.stderr("And " + (notes.size() - MAX_NOTES) + " more notes like these.\n");
        }
    }
}
