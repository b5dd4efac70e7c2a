package zvalbook.notebook.magics.measure;

import java.util.ArrayList;
import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.measure.CompareView;
import zvalbook.view.measure.Trial;
import zvalbook.view.reports.HelpTable;

/** {@code %%compare}: measures each snippet of the cell in a VM of its own, and sets the figures side by side. */
public final class CompareMagic implements CellMagic {
    @Override
    public String name() {
        return "%%compare";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                name(),
                "Sets snippets side by side: bytes kept, peak, copies and opcodes. Each is opened by a line // --- label."
                        + " They see the notebook's functions and classes, but not its variables.",
                name());
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        if (code.php().isBlank()) {
            throw MagicError.usage(name() + " needs snippets below it. Open each with a line such as // --- array.");
        }
        List<Snippet> snippets = Snippet.allIn(code.php());
        Experiment experiment = new Experiment(session, code);
        List<Trial.Labelled> rows = new ArrayList<>();
        for (Snippet snippet : snippets) {
            String label = snippet.label().isEmpty() ? "the cell" : snippet.label();
            rows.add(new Trial.Labelled(label, experiment.run(snippet, "", snippet.title())));
        }
        frontend.display(CompareView.of(rows));
        return experiment.finish(frontend);
    }
}
