package zvalbook.notebook.magics.measure;

import java.util.ArrayList;
import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.CellMagic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.measure.ScaleView;
import zvalbook.view.measure.Trial;
import zvalbook.view.reports.HelpTable;

/** {@code %%scale}: measures snippets as {@code %%compare} does, for each value of a variable, and plots the figures. */
public final class ScaleMagic implements CellMagic {
    @Override
    public String name() {
        return "%%scale";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%scale $n = values",
                "Plots the figures of %%compare against $n, for the cell or for each of its snippets. The values are"
                        + " numbers, and ranges such as 1..70 or 0..1000 step 50.",
                "%%scale $n = 10, 100, 1000");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        Sizes.parse(argument);
        return () -> {};
    }

    @Override
    public List<String> keywords() {
        return List.of("step");
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        if (code.php().isBlank()) {
            throw MagicError.usage(name() + " needs code on the lines below it.");
        }
        Sizes sizes = Sizes.parse(code.argument());
        List<Snippet> snippets = Snippet.allIn(code.php());
        Sizes.requireFewRuns(sizes.values().size() * snippets.size());
        Experiment experiment = new Experiment(session, code);
        List<ScaleView.Curve> curves = new ArrayList<>();
        for (Snippet snippet : snippets) {
            curves.add(new ScaleView.Curve(snippet.label(), trialsOf(snippet, sizes, experiment)));
        }
        frontend.display(ScaleView.of("$" + sizes.variable(), sizes.values(), curves));
        return experiment.finish(frontend);
    }

    /** Up to the first that has no figures: what fails or fills the memory would do so again, and take longer. */
    private static List<Trial> trialsOf(Snippet snippet, Sizes sizes, Experiment experiment) {
        List<Trial> trials = new ArrayList<>();
        for (long value : sizes.values()) {
            String assignment = "$" + sizes.variable() + " = " + value;
            Trial trial = experiment.run(snippet, assignment + ";", snippet.title() + " with " + assignment);
            trials.add(trial);
            if (trial.cost() == null) {
                break;
            }
        }
        return trials;
    }
}
