package zvalbook.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import zvalbook.jupyter.KernelServer;
import zvalbook.notebook.Session;
import zvalbook.profile.Profile;

/** {@code kernel}: serves one notebook on the sockets that Jupyter names. */
final class KernelCommand {
    private KernelCommand() {}

    static int run(List<String> args) throws IOException {
        VmArguments arguments = VmArguments.of(args);
        // Some clients append options of their own, meant for Python's kernel.
        if (arguments.rest().isEmpty()) {
            throw new UsageException("kernel needs a connection file");
        }
        Profile profile = arguments.profile();
        PhpKernel kernel = new PhpKernel(new Session(profile, VmArguments.auditRequested(), arguments.tier()), profile);
        KernelServer.serve(Path.of(arguments.rest().get(0)), kernel);
        return 0;
    }
}
