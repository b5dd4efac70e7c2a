package zvalbook.view.table;

import java.util.ArrayList;
import java.util.List;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.HtmlTable;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Table;
import zvalbook.view.kit.TableRow;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Names;

/** What {@code show_memory()} draws: the table, with a section for each frame. */
public final class StackTable {
    private StackTable() {}

    public static Display of(Stack stack) {
        RowWriter writer = new RowWriter(stack.asReport());
        List<Table.Section> sections = new ArrayList<>();
        for (Stack.Section section : stack.sections()) {
            // Nothing is compared in the middle of a cell, so the last column is left off.
            List<TableRow> rows = section.rows().stream()
                    .map(writer::write)
                    .map(row -> row.upTo(TableRow.CHANGE))
                    .toList();
            sections.add(new Table.Section(title(section), rows, true));
        }
        List<Text> notes = stack.omittedFrames() == 0
                ? List.of()
                : List.of(Text.of(Text.counted(stack.omittedFrames(), "outer call") + " not shown."));
        Snapshot.Totals totals = stack.snapshot().totals();
        List<Text> footer = List.of(
                Text.EMPTY.quiet("VM stack ").strong(stack.pageBytes()).quiet(" bytes"),
                Text.EMPTY.quiet("heap in use ").strong(totals.usedBytes()).quiet(" bytes (baseline approximate)"),
                Text.EMPTY.quiet("possible roots ").strong(totals.possibleRoots()),
                Text.EMPTY.quiet("PHP " + totals.phpVersion() + ", opcache off"));
        Table table = new Table(List.of(), sections, notes, footer);
        return new Display(PlainTable.of(table), HtmlTable.of(table));
    }

    private static String title(Stack.Section section) {
        String name = section.function().isEmpty() ? "Globals" : Names.ofFunction(section.function());
        String place = section.line() == 0
                ? ""
                : " at " + Bytes.readable(section.file()) + " line " + section.line() + ", a frame of "
                        + section.frameBytes() + " bytes" + (section.generator() ? " on the heap" : "");
        String remark = section.rows().isEmpty() ? ", no variables" : "";
        return name + place + (section.cut() ? ", older variables not shown" : remark);
    }
}
