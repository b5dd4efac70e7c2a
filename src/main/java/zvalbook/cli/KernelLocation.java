package zvalbook.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where Jupyter looks for kernels and its configuration, by the same rules as its own {@code jupyter kernelspec install}. */
record KernelLocation(Map<String, String> environment, String osName) {
    static KernelLocation ofThisMachine() {
        return new KernelLocation(System.getenv(), System.getProperty("os.name"));
    }

    /** The {@code kernels} directory that the arguments of {@code install} or {@code uninstall} choose. */
    Path kernels(List<String> args) {
        return data(args).resolve("kernels");
    }

    Path data(List<String> args) {
        return prefix(args)
                .map(prefix -> prefix.resolve("share/jupyter"))
                .or(() -> variable("JUPYTER_DATA_DIR"))
                .orElseGet(this::userDirectory)
                .toAbsolutePath()
                .normalize();
    }

    Path config(List<String> args) {
        return prefix(args)
                .map(prefix -> prefix.resolve("etc/jupyter"))
                .or(() -> variable("JUPYTER_CONFIG_DIR"))
                .orElseGet(() -> home().resolve(".jupyter"))
                .toAbsolutePath()
                .normalize();
    }

    /** There is none for an installation for the user. */
    private Optional<Path> prefix(List<String> args) {
        if (args.isEmpty() || args.equals(List.of("--user"))) {
            return Optional.empty();
        }
        if (args.equals(List.of("--sys-prefix"))) {
            return Optional.of(activeEnvironment());
        }
        if (args.size() == 2 && args.get(0).equals("--prefix")) {
            return Optional.of(Path.of(args.get(1)));
        }
        throw new UsageException(
                "expected one of --user, --sys-prefix and --prefix DIR, not '" + String.join(" ", args) + "'");
    }

    private Path userDirectory() {
        if (osName.startsWith("Windows")) {
            return variable("APPDATA")
                    .map(appData -> appData.resolve("jupyter"))
                    .orElse(home().resolve(".jupyter/data"));
        }
        if (osName.startsWith("Mac")) {
            return home().resolve("Library/Jupyter");
        }
        return variable("XDG_DATA_HOME").orElse(home().resolve(".local/share")).resolve("jupyter");
    }

    /** Java's user.home ignores HOME, which Jupyter follows. */
    private Path home() {
        Path account = Path.of(System.getProperty("user.home"));
        return osName.startsWith("Windows") ? account : variable("HOME").orElse(account);
    }

    private Path activeEnvironment() {
        return variable("VIRTUAL_ENV")
                .or(() -> variable("CONDA_PREFIX"))
                .orElseThrow(() -> new UsageException(
                        "--sys-prefix needs an active environment, but neither VIRTUAL_ENV nor CONDA_PREFIX is set"));
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
