package zvalbook.cli;

import java.io.IOException;
import java.util.List;

/** {@code uninstall}: removes what {@code install} wrote. */
final class UninstallCommand {
    private UninstallCommand() {}

    static int run(List<String> args) throws IOException {
        for (KernelSpec spec : KernelSpec.allIn(KernelLocation.ofThisMachine().kernels(args))) {
            try {
                System.out.println((spec.uninstall() ? "Removed the kernel in " : "No kernel is installed in ")
                        + spec.directory());
            } catch (IOException e) {
                throw new IOException("cannot remove " + spec.directory() + ": " + e, e);
            }
        }
        return 0;
    }
}
