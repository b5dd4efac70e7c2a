package zvalbook.view.export;

import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %dump} shows. */
public final class DumpView {
    private DumpView() {}

    public static Display of(String file, long blocks, long used) {
        String advice = file.endsWith(HeapSnapshotJson.EXTENSION)
                ? ""
                : " It lists only files whose names end in " + HeapSnapshotJson.EXTENSION + ".";
        return new Sheet()
                .line(Text.of("Wrote ")
                        .code(file)
                        .plain(": " + Text.counted(blocks, "block") + ", and ")
                        .strong(used)
                        .plain(" bytes in use."))
                .note("Open it with Load profile, in the Memory panel of Chrome's DevTools." + advice)
                .display();
    }
}
