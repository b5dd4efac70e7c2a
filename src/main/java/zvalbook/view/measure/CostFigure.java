package zvalbook.view.measure;

import java.util.List;
import zvalbook.inspect.trace.SnippetCost;
import zvalbook.view.chart.AxisUnit;

/** What is told of each run. */
enum CostFigure {
    KEPT("Bytes kept", AxisUnit.BYTES),
    PEAK("Peak", AxisUnit.BYTES),
    COPIES("Copies", AxisUnit.COUNT),
    COPIED("Bytes copied", AxisUnit.BYTES),
    OPCODES("Opcodes", AxisUnit.COUNT);

    final String title;
    final AxisUnit unit;

    CostFigure(String title, AxisUnit unit) {
        this.title = title;
        this.unit = unit;
    }

    /** The bytes of copies say more than their number, and nothing if there were none. */
    static List<CostFigure> drawnFor(List<SnippetCost> costs) {
        return costs.stream().anyMatch(cost -> COPIED.of(cost) > 0)
                ? List.of(KEPT, PEAK, COPIED, OPCODES)
                : List.of(KEPT, PEAK, OPCODES);
    }

    long of(SnippetCost cost) {
        return switch (this) {
            case KEPT -> cost.work().change();
            case PEAK -> cost.work().peak();
            case COPIES -> cost.work().separations();
            case COPIED -> cost.work().separatedBytes();
            case OPCODES -> cost.work().opcodes();
        };
    }
}
