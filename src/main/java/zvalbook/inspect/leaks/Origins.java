package zvalbook.inspect.leaks;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.vm.Vm;

/** Reduces call stacks to {@link Origin}s. A library is what Composer, the system or the include path has. */
final class Origins {
    private static final List<String> SYSTEM_FOLDERS = List.of("/usr/share/php", "/usr/local/lib/php");

    private final List<String> libraryFolders;
    private final @Nullable Origin[] bySite;
    private final Map<Origin, Origin> interned = new HashMap<>();

    Origins(Vm vm, Recording recording) {
        libraryFolders = Stream.concat(
                        SYSTEM_FOLDERS.stream(),
                        Arrays.stream(vm.settings().includePath().split(":")))
                .filter(folder -> folder.startsWith("/"))
                .map(folder -> folder.endsWith("/") ? folder : folder + "/")
                .toList();
        bySite = new Origin[recording.sites().size()];
    }

    Origin of(@Nullable Site site) {
        if (site == null) {
            return Origin.UNRECORDED;
        }
        if (bySite[site.index()] == null) {
            bySite[site.index()] = interned.computeIfAbsent(reduce(site), origin -> origin);
        }
        return bySite[site.index()];
    }

    private Origin reduce(Site site) {
        List<Location> lines = site.stack().stream().filter(Location::isPhpCode).toList();
        if (lines.isEmpty()) {
            return new Origin(site.location(), null);
        }
        return new Origin(
                lines.get(0), lines.stream().filter(this::isOwn).findFirst().orElse(null));
    }

    private boolean isOwn(Location line) {
        return !line.file().contains("/vendor/") && libraryFolders.stream().noneMatch(line.file()::startsWith);
    }
}
