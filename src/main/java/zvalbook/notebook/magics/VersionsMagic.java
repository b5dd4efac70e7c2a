package zvalbook.notebook.magics;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.cell.Transcript;
import zvalbook.profile.Profile;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.VersionsView;
import zvalbook.vm.files.Overlay;

/** {@code %%versions}: runs the cell in fresh VMs of the oldest and the default profile, and sets the results side by side. */
public final class VersionsMagic implements CellMagic {
    private static final List<Profile> COMPARED = List.of(Profile.ALL.get(0), Profile.DEFAULT);

    @Override
    public String name() {
        return "%%versions";
    }

    @Override
    public HelpTable.Topic help() {
        String versions = COMPARED.stream().map(Profile::version).collect(Collectors.joining(" and "));
        return new HelpTable.Topic(
                name(),
                "Runs the cell in fresh VMs of PHP " + versions
                        + ", and marks where output and memory differ. It changes no file.",
                name());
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
        List<VersionsView.Side> sides = new ArrayList<>();
        UnseenNames unseen = new UnseenNames(session, code.php());
        boolean wrote = false;
        boolean refused = false;
        for (Profile profile : COMPARED) {
            Transcript printed = new Transcript();
            try (Overlay files = new Overlay()) {
                Optional<MagicHost.Apart> side = session.runApart(profile, files, code, printed);
                if (side.isEmpty()) {
                    frontend.error(Tracebacks.ofInterruptApart(profile));
                    return false;
                }
                if (profile.equals(Profile.DEFAULT)) {
                    unseen.read(side.get().vm(), printed);
                }
                sides.add(new VersionsView.Side(
                        profile.version(),
                        printed.text(),
                        printed.isCut(),
                        printed.failure(),
                        side.get().report()));
                wrote |= files.hasChanges();
                refused |= files.hasRefusedSpecialFile();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        frontend.display(
                VersionsView.of(sides.get(0), sides.get(1), new VersionsView.Isolation(unseen.all(), wrote, refused)));
        return true;
    }
}
