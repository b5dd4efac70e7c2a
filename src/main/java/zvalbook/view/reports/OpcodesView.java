package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.inspect.trace.Opcodes;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.CellLines;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Names;

/** What {@code %%opcodes} shows. */
public final class OpcodesView {
    private static final List<String> HEADINGS = List.of("Line", "Source", "No.", "Instruction");
    private static final int SOURCE_WIDTH = 44;
    private static final int INSTRUCTION_WIDTH = 90;

    private OpcodesView() {}

    public static Display of(Opcodes opcodes, String cell, CellLines source) {
        Sheet sheet = new Sheet();
        for (Opcodes.Listing function : opcodes.functions()) {
            sheet.line(title(function));
            List<Sheet.Row> rows = new ArrayList<>();
            int previous = 0;
            for (Opcodes.Line line : function.lines()) {
                boolean opens = line.sourceLine() != previous;
                previous = line.sourceLine();
                rows.add(Sheet.Row.of(
                        opens ? Text.EMPTY.quiet(Integer.toString(previous)) : Text.EMPTY,
                        opens
                                ? Text.EMPTY.code(Bytes.shortened(
                                        source.line(cell, previous).strip(), SOURCE_WIDTH))
                                : Text.EMPTY,
                        Text.EMPTY.quiet("%04d".formatted(line.index())),
                        Text.EMPTY.code(Bytes.shortened(Bytes.readable(line.text()), INSTRUCTION_WIDTH))));
            }
            sheet.grid(HEADINGS, Set.of(0, 2), rows);
        }
        if (opcodes.omittedInstructions() > 0) {
            sheet.note(Text.counted(opcodes.omittedInstructions(), "more instruction") + " not shown.");
        }
        return sheet.note("CV is a variable; T and V are temporaries. The cell was compiled, and not run.")
                .display();
    }

    private static Text title(Opcodes.Listing function) {
        Text name = function.name().isEmpty()
                ? Text.EMPTY.strong("The cell")
                : Text.EMPTY.name(Names.ofFunction(function.name()));
        String temporaries = function.temporaries() + (function.temporaries() == 1 ? " temporary" : " temporaries");
        return name.quiet(" takes a frame of ")
                .strong(function.frameBytes())
                .quiet(" bytes: 80 + 16 × (" + Text.counted(function.variables(), "variable") + " + " + temporaries
                        + ")");
    }
}
