package zvalbook.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where Jupyter looks for kernels, by the same rules as its own {@code jupyter kernelspec install}. */
record KernelLocation(Map<String, String> environment, String osName) {
    static KernelLocation ofThisMachine() {
        return new KernelLocation(System.getenv(), System.getProperty("os.name"));
    }

    /** The {@code kernels} directory that the arguments of {@code install} or {@code uninstall} choose. */
    Path kernels(List<String> args) {
        return dataDirectory(args).resolve("kernels").toAbsolutePath().normalize();
    }

    private Path dataDirectory(List<String> args) {
        if (args.isEmpty() || args.equals(List.of("--user"))) {
            return variable("JUPYTER_DATA_DIR").orElseGet(this::userDirectory);
        }
        if (args.equals(List.of("--sys-prefix"))) {
            return under(activeEnvironment());
        }
        if (args.size() == 2 && args.get(0).equals("--prefix")) {
            return under(Path.of(args.get(1)));
        }
        throw new UsageException(
                "expected one of --user, --sys-prefix and --prefix DIR, not '" + String.join(" ", args) + "'");
    }

    private Path userDirectory() {
        // Java's user.home ignores HOME, which Jupyter follows.
        Path account = Path.of(System.getProperty("user.home"));
        if (osName.startsWith("Windows")) {
            return variable("APPDATA")
                    .map(appData -> appData.resolve("jupyter"))
                    .orElse(account.resolve(".jupyter/data"));
        }
        Path home = variable("HOME").orElse(account);
        if (osName.startsWith("Mac")) {
            return home.resolve("Library/Jupyter");
        }
        return variable("XDG_DATA_HOME").orElse(home.resolve(".local/share")).resolve("jupyter");
    }

    private Path activeEnvironment() {
        return variable("VIRTUAL_ENV")
                .or(() -> variable("CONDA_PREFIX"))
                .orElseThrow(() -> new UsageException(
                        "--sys-prefix needs an active environment, but neither VIRTUAL_ENV nor CONDA_PREFIX is set"));
    }

    private static Path under(Path prefix) {
        return prefix.resolve("share/jupyter");
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
