package zvalbook.inspect.changes;

import java.util.List;
import zvalbook.inspect.snapshot.Snapshot;

/**
 * The variables of running code: a section for each call from the innermost outwards, and last the globals.
 *
 * @param omittedFrames the calls between the last one listed and the globals
 * @param pageBytes what the VM stack has taken from the heap
 */
public record Stack(Snapshot snapshot, List<Section> sections, int omittedFrames, long pageBytes) {
    /**
     * One call, or the global scope, whose {@code function} is empty.
     *
     * @param file with {@code line}, where it is now
     * @param generator whether its frame is on the heap instead of the stack
     * @param cut whether it has older variables than those listed
     */
    public record Section(
            String function,
            String file,
            int line,
            int frameBytes,
            boolean generator,
            List<Report.Row> rows,
            boolean cut) {}

    /** All sections' rows as a report in which nothing has changed. */
    public Report asReport() {
        List<Report.Row> rows =
                sections.stream().flatMap(section -> section.rows().stream()).toList();
        return Report.of(snapshot, rows);
    }
}
