package zvalbook.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code install}: registers a kernel for each profile with Jupyter. */
final class InstallCommand {
    private InstallCommand() {}

    static int run(List<String> args) throws IOException {
        Path kernels = KernelLocation.ofThisMachine().kernels(args);
        Path jar = runningJar();
        for (KernelSpec spec : KernelSpec.allIn(kernels)) {
            try {
                spec.install(Path.of(System.getProperty("java.home")), jar, System.getProperty("os.name"));
            } catch (IOException e) {
                throw new IOException("cannot install the kernel in " + spec.directory() + ": " + e, e);
            }
            System.out.println("Installed the kernel " + spec.directory().getFileName() + " in " + spec.directory());
        }
        return 0;
    }

    private static Path runningJar() throws IOException {
        String location =
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString();
        Path jar = Path.of(URI.create(location));
        if (!Files.isRegularFile(jar)) {
            throw new IOException("install must be run from zvalbook.jar, which 'mvn package' builds");
        }
        return jar;
    }
}
