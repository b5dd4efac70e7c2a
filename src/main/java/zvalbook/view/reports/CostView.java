package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.inspect.trace.Cost;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %%cost} shows. */
public final class CostView {
    private CostView() {}

    public static Display of(Cost cost) {
        List<Sheet.Row> rows = new ArrayList<>(List.of(
                row("Opcodes run", cost.opcodes(), ""),
                row("Calls", cost.calls(), ""),
                row("Hash lookups", cost.hashLookups(), ""),
                row("Allocations", cost.allocations(), Long.toString(cost.allocatedBytes())),
                row("Frees", cost.frees(), Long.toString(cost.freedBytes())),
                row("Separations, and bytes copied", cost.separations(), Long.toString(cost.separatedBytes())),
                row("New strings, and bytes written", cost.strings(), Long.toString(cost.stringBytes())),
                row("Blocks resized", cost.resizes(), ""),
                row("Collector runs", cost.collections(), ""),
                Sheet.Row.of(Text.of("Peak above the start"), Text.EMPTY, Text.EMPTY.strong(cost.peak())),
                Sheet.Row.of(Text.of("Change at the end"), Text.EMPTY, Text.EMPTY.strong(Text.signed(cost.change())))));
        if (cost.codePeak() > 0 || cost.codeChange() != 0) {
            rows.add(estimate("Compiled code besides, at its peak", Long.toString(cost.codePeak())));
            rows.add(estimate("Compiled code besides, at the end", Text.signed(cost.codeChange())));
        }
        return new Sheet()
                .grid(List.of("Cost", "Count", "Bytes"), Set.of(1, 2), rows)
                .note("Opcodes, calls and lookups are those of PHP code, not those inside builtins. The peak can be off"
                        + " by a few hundred bytes of short-lived buffers.")
                .display();
    }

    private static Sheet.Row estimate(String label, String bytes) {
        return Sheet.Row.of(Text.of(label).quiet(" (estimate)"), Text.EMPTY, Text.EMPTY.strong(bytes));
    }

    /** There can be bytes without a count: those of a resized block, or of a constant expression. */
    private static Sheet.Row row(String label, long count, String bytes) {
        return Sheet.Row.of(
                Text.of(label),
                count == 0 ? Text.EMPTY.quiet("0") : Text.EMPTY.strong(count),
                bytes.isEmpty() || (count == 0 && bytes.equals("0")) ? Text.EMPTY : Text.EMPTY.strong(bytes));
    }
}
