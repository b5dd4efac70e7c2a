package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Who runs this process. */
public record User(long id, long group) {
    /** Linux gives a process's own directory to its user. Elsewhere, the owner of the home directory stands in. */
    public static User current() {
        for (String owned : List.of("/proc/self", System.getProperty("user.home"))) {
            try {
                Stat file = DiskStats.of(Path.of(owned));
                return new User(file.owner(), file.group());
            } catch (IOException notHere) { // The next may be.
            }
        }
        return new User(-1, -1);
    }
}
