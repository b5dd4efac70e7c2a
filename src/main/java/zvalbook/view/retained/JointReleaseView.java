package zvalbook.view.retained;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import zvalbook.inspect.retained.JointRelease;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;

/** What {@code %why a b} shows: what several holders keep between them. */
public final class JointReleaseView {
    private JointReleaseView() {}

    /** {@code inSharedArrays} are the paths at which unset() would copy an array first. */
    public static Display of(List<String> paths, List<String> inSharedArrays, JointRelease release) {
        String amount = release.together() == 0 ? "nothing" : GroupText.bytes(release.together());
        Sheet sheet = new Sheet()
                .heading(Text.of("Releasing ")
                        .then(names(paths))
                        .plain((paths.size() > 1 ? " together" : "") + " would free " + amount));
        long later = release.together() - release.atOnce().amount().bytes();
        if (later > 0 && release.complete()) {
            String part = later == release.together() ? "All" : GroupText.number(later);
            sheet.line(Text.of(part + " of them would be garbage, and stay until the collector runs."));
        }
        if (!release.atOnce().destructors().isEmpty()) {
            sheet.line(
                    Text.of("That runs " + BlockText.destructors(release.atOnce()) + ", which may keep or free more."));
        }
        if (!inSharedArrays.isEmpty()) {
            sheet.line(names(inSharedArrays)
                    .plain(inSharedArrays.size() == 1 ? " is" : " are")
                    .plain(" inside a shared array. These figures hold if all that share it let go: ")
                    .code("unset()")
                    .plain(" would copy it first."));
        }
        if (paths.size() > 1) {
            sheet.grid(List.of("Releasing", "Frees"), Set.of(1), rows(paths, release));
        }
        GroupText.addKinds(sheet, release.kinds());
        GroupText.addShared(sheet, "Others would still keep", release.stillHeld());
        return (release.complete() ? sheet : sheet.note(GroupText.CUT)).display();
    }

    private static Text names(List<String> paths) {
        return GroupText.listed(paths.stream().map(Text.EMPTY::name).toList());
    }

    private static List<Sheet.Row> rows(List<String> paths, JointRelease release) {
        return IntStream.rangeClosed(0, paths.size())
                .mapToObj(i -> i < paths.size()
                        ? Sheet.Row.of(
                                Text.EMPTY.code(paths.get(i)).quiet(" alone"),
                                BlockText.figure(release.alone().get(i)))
                        : new Sheet.Row(
                                List.of(Text.EMPTY.strong("together"), Text.EMPTY.strong(release.together())), true))
                .toList();
    }
}
