package zvalbook.cli;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.Marking;
import zvalbook.view.kit.Display;

/**
 * A cell's outputs, as nbgrader must get them. It gives nothing for a cell that writes to standard error, and it stops
 * reading at the first result: a bare number is the cell's points, and anything else earns them all.
 */
final class MarkedOutputs implements Frontend {
    private static final Pattern POINTS = Pattern.compile("(?:int|float)\\((\\d.*)\\)");
    private static final Pattern NOTHING = Pattern.compile("(?:int|float)\\(.*\\)|bool\\(false\\)");

    private final Frontend outputs;
    private final Marking marking;
    private @Nullable String points;
    private boolean failed;

    MarkedOutputs(Frontend outputs, Marking marking) {
        this.outputs = outputs;
        this.marking = marking;
    }

    /** nbgrader tells the kernels that it starts what they are for. */
    static Marking requested() {
        return switch (System.getenv().getOrDefault("NBGRADER_EXECUTION", "")) {
            case "autograde" -> Marking.FINAL;
            case "validate" -> Marking.TRIAL;
            default -> Marking.NONE;
        };
    }

    /** The points go last, since they would hide a claim that fails after them. */
    void finish() {
        if (points != null && !failed) {
            outputs.result(Display.plain(points));
        }
    }

    @Override
    public Marking marking() {
        return marking;
    }

    @Override
    public void stdout(String text) {
        outputs.stdout(text);
    }

    @Override
    public void stderr(String text) {
        outputs.stdout(text);
    }

    @Override
    public void display(Display display) {
        outputs.display(display);
    }

    @Override
    public void result(Display display) {
        outputs.display(display);
        String value = display.text().strip();
        Matcher number = POINTS.matcher(value);
        if (number.matches()) {
            points = number.group(1);
        } else if (NOTHING.matcher(value).matches()) {
            points = "0";
        }
    }

    @Override
    public void error(Failure failure) {
        failed = true;
        outputs.error(failure);
    }

    @Override
    public void flush() {
        outputs.flush();
    }

    @Override
    public Optional<String> readLine(String prompt) {
        return outputs.readLine(prompt);
    }
}
