package zvalbook.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code install}: registers a kernel for each profile with Jupyter, and adds what its editor and exports need. */
final class InstallCommand {
    private InstallCommand() {}

    static int run(List<String> args) throws IOException {
        KernelLocation location = KernelLocation.ofThisMachine();
        Path kernels = location.kernels(args);
        Path jar = Main.runningJar();
        Path javaHome = Path.of(System.getProperty("java.home"));
        String osName = System.getProperty("os.name");
        List<KernelSpec> specs = KernelSpec.allIn(kernels);
        for (KernelSpec spec : specs) {
            try {
                spec.install(javaHome, jar, osName);
            } catch (IOException e) {
                throw new IOException("cannot install the kernel in " + spec.directory() + ": " + e, e);
            }
            System.out.println("Installed the kernel " + spec.name() + " in " + spec.directory());
        }
        for (Addition addition : Addition.values()) {
            install(addition, jar, location.data(args));
        }
        install(ConfigHook.in(location.config(args)));
        makeArchives(KernelSpec.java(javaHome, osName), specs);
        return 0;
    }

    private static void install(Addition addition, Path jar, Path data) throws IOException {
        String what = addition.title() + " in " + addition.directoryIn(data);
        try {
            addition.install(jar, data);
        } catch (IOException e) {
            throw new IOException("cannot install " + what + ": " + e, e);
        }
        System.out.println("Installed " + what);
    }

    private static void install(ConfigHook hook) {
        try {
            hook.install();
            System.out.println("Made " + hook.file() + " load those filters");
        } catch (IOException e) {
            System.err.println("zvalbook: the kernels work, but exports lack their filters, since " + hook.file()
                    + " cannot be changed: " + e);
        }
    }

    private static void makeArchives(Path java, List<KernelSpec> specs) {
        try (ClassArchive archive = new ClassArchive(java)) {
            for (KernelSpec spec : specs) {
                archive.make(spec.jar(), spec.directory().resolve(ClassArchive.FILE));
            }
        } catch (IOException e) {
            System.err.println("zvalbook: the kernels work, but start more slowly without a class-data archive: "
                    + e.getMessage());
        }
    }
}
