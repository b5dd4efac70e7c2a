package zvalbook.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The shell script that starts any command as the kernelspec starts the kernel: same JVM, flags, archive and locale. */
final class Launcher {
    static final String FILE = "zvalbook";

    private Launcher() {}

    /** The script for a kernelspec's {@code argv}. Its paths are absolute, so it can be linked to from anywhere. */
    static String script(List<String> argv, Map<String, String> environment, Path directory) {
        String exports = environment.entrySet().stream()
                .map(variable -> "export " + variable.getKey() + "=" + quoted(variable.getValue()) + "\n")
                .collect(Collectors.joining());
        String command = argv.subList(0, argv.indexOf("kernel")).stream()
                .map(word -> quoted(word.replace("{resource_dir}", directory.toString())))
                .collect(Collectors.joining(" "));
        return "#!/bin/sh\n# Written by zvalbook's install command.\n" + exports + "exec " + command + " \"$@\"\n";
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
