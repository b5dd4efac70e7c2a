package zvalbook.view.retained;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.inspect.retained.BlockGroup;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.retained.InstanceHolders;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;

/** What {@code %why Order} shows: the instances of a class, grouped by what holds them. */
public final class InstancesView {
    private InstancesView() {}

    public static Sheet sheet(BlockKind kind, InstanceHolders instances) {
        Sheet sheet = new Sheet().heading(heading(kind, instances));
        List<Sheet.Row> rows = new ArrayList<>();
        int rest = instances.live();
        for (InstanceHolders.Group held : instances.groups()) {
            BlockGroup group = held.blocks();
            Text blocks = GroupText.blocks(group)
                    .quiet(held.inside() > 0 ? " with " + GroupText.number(held.inside()) + " more inside" : "");
            List<Text> cells = List.of(blocks, BlockText.figure(group.bytes()), GroupText.eachHolder(group));
            rows.add(new Sheet.Row(cells, rows.isEmpty() && instances.groups().size() > 1));
            rest -= group.count() + held.inside();
        }
        sheet.grid(List.of("Instances", "Retained", "Held by"), Set.of(1), rows);
        if (rest > 0) {
            sheet.note(GroupText.number(rest) + " more, in "
                    + GroupText.counted(instances.moreGroups(), "smaller group") + ", not shown.");
        }
        if (instances.garbage() > 0) {
            sheet.line(Text.of(GroupText.number(instances.garbage()) + (instances.live() > 0 ? " more" : "")
                            + (instances.garbage() == 1 ? " is" : " are") + " garbage, which ")
                    .code("gc_collect_cycles()")
                    .plain(" would free."));
        }
        if (!instances.complete()) {
            sheet.note(GroupText.CUT);
        }
        return sheet;
    }

    private static Text heading(BlockKind kind, InstanceHolders instances) {
        if (instances.live() == 0) {
            return Text.of("No " + Bytes.readable(kind.name()) + " is reached from a root");
        }
        InstanceHolders.Group first = instances.groups().get(0);
        int kept = first.blocks().count() + first.inside();
        String which = kept == instances.live() ? "" : GroupText.number(kept) + " of them ";
        return Text.of(GroupText.counted(instances.live(), kind) + (instances.live() == 1 ? " retains " : " retain ")
                        + GroupText.bytes(instances.retained()) + (which.isEmpty() ? ", " : "; ") + which + "kept by ")
                .then(GroupText.eachHolder(first.blocks()));
    }
}
