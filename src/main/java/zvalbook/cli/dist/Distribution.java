package zvalbook.cli.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import zvalbook.cli.FileTrees;
import zvalbook.cli.KernelSpec;

/** What {@code mvn -Pdist package} adds: the wheel, and the conda recipe that repacks it. Neither needs Python. */
public final class Distribution {
    private static final String JUPYTER = "share/jupyter";
    private static final String LAUNCHER = "zvalbook/launcher";

    /** Jupyter takes "python" for its own, so this needs no active environment. */
    private static final List<String> KERNEL_COMMAND =
            List.of("python", "{resource_dir}/../../" + LAUNCHER + "/launch.py");

    private final Path sources;
    private final Path jar;
    private final String version;

    /** The sources are those in {@code packaging}. */
    public Distribution(Path sources, Path jar) throws IOException {
        this.sources = sources;
        this.jar = jar;
        try (JarFile file = new JarFile(jar.toFile())) {
            Attributes manifest = file.getManifest().getMainAttributes();
            version = manifest.getValue(Attributes.Name.IMPLEMENTATION_VERSION).replace("-SNAPSHOT", ".dev0");
        }
    }

    /** Takes the sources, the jar and the folder to fill. */
    public static void main(String[] args) throws IOException {
        System.out.println("Built " + new Distribution(Path.of(args[0]), Path.of(args[1])).writeIn(Path.of(args[2])));
    }

    /** Replaces the folder, so that it holds one wheel, and returns that. */
    public Path writeIn(Path folder) throws IOException {
        FileTrees.delete(folder);
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Path licences = contents.getPath("META-INF/licenses");
            FileTrees.copy(licences, folder.resolve("conda/licenses"));
            Files.write(
                    folder.resolve("conda/recipe.yaml"), templatesIn("conda").get("recipe.yaml"));
            return wheel(contents.getPath("zvalbook/cli/data"), licences).writeIn(folder);
        }
    }

    private Wheel wheel(Path jupyterData, Path licences) throws IOException {
        Wheel wheel = new Wheel("zvalbook", version);
        wheel.addModules(filesIn(sources.resolve("python")));
        wheel.addData(JUPYTER + "/zvalbook/config", filesIn(sources.resolve("config")));
        wheel.addData(JUPYTER, filesIn(jupyterData));
        wheel.addData(JUPYTER + "/" + LAUNCHER, launcher());
        for (KernelSpec spec : KernelSpec.allIn(Path.of("kernels"))) {
            wheel.addData(JUPYTER + "/kernels/" + spec.name(), spec.filesStartedBy(KERNEL_COMMAND));
        }
        wheel.addLicences(filesIn(licences));
        wheel.addMetadata(templatesIn("metadata"));
        return wheel;
    }

    private Map<String, byte[]> launcher() throws IOException {
        Map<String, byte[]> files = filesIn(sources.resolve("launcher"));
        files.put("zvalbook.jar", Files.readAllBytes(jar));
        files.put("jvm-flags.txt", (String.join("\n", KernelSpec.jvmFlags()) + "\n").getBytes(UTF_8));
        return files;
    }

    private Map<String, byte[]> templatesIn(String folder) throws IOException {
        Map<String, byte[]> files = filesIn(sources.resolve(folder));
        files.replaceAll((path, text) ->
                new String(text, UTF_8).replace("@version@", version).getBytes(UTF_8));
        return files;
    }

    private static Map<String, byte[]> filesIn(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : FileTrees.filesIn(folder)) {
            String path = folder.relativize(file).toString().replace('\\', '/');
            if (!path.contains("__pycache__")) {
                files.put(path, Files.readAllBytes(file));
            }
        }
        return files;
    }
}
