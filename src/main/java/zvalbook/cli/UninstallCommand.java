package zvalbook.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code uninstall}: removes what {@code install} wrote. */
final class UninstallCommand {
    private UninstallCommand() {}

    static int run(List<String> args) throws IOException {
        KernelLocation location = KernelLocation.ofThisMachine();
        for (KernelSpec spec : KernelSpec.allIn(location.kernels(args))) {
            if (!remove("the kernel in " + spec.directory(), spec::uninstall)) {
                System.out.println("No kernel is installed in " + spec.directory());
            }
        }
        Path data = location.data(args);
        for (Addition addition : Addition.values()) {
            remove(addition.title() + " in " + addition.directoryIn(data), () -> addition.uninstall(data));
        }
        ConfigHook hook = ConfigHook.in(location.config(args));
        remove("zvalbook's lines in " + hook.file(), hook::uninstall);
        return 0;
    }

    private interface Removal {
        /** Tells whether there was anything to remove. */
        boolean run() throws IOException;
    }

    private static boolean remove(String what, Removal removal) throws IOException {
        try {
            boolean removed = removal.run();
            if (removed) {
                System.out.println("Removed " + what);
            }
            return removed;
        } catch (IOException e) {
            throw new IOException("cannot remove " + what + ": " + e, e);
        }
    }
}
