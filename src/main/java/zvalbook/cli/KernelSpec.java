package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import zvalbook.profile.Profile;

/**
 * The directory that makes the kernel known to Jupyter: kernel.json and the logos. Where {@code install} writes it, it
 * also has a copy of the jar and a launcher.
 */
public record KernelSpec(Path directory, Profile profile) {
    private static final String NAME = "zvalbook";
    private static final String JAR = "zvalbook.jar";
    private static final String DESCRIPTION = "kernel.json";
    private static final List<String> LOGOS = List.of("logo-32x32.png", "logo-64x64.png", "logo-svg.svg");

    /** A kernel for each profile. That of the default one has no version in its name. */
    public static List<KernelSpec> allIn(Path kernels) {
        return Profile.ALL.stream()
                .map(profile -> new KernelSpec(
                        kernels.resolve(profile.equals(Profile.DEFAULT) ? NAME : NAME + "-" + profile.version()),
                        profile))
                .toList();
    }

    public String name() {
        return directory.getFileName().toString();
    }

    /** Those of the template, but for the one that names the archive. */
    public static List<String> jvmFlags() throws IOException {
        List<String> argv = argvOf(templateDescription());
        return argv.subList(1, argv.indexOf("-jar")).stream()
                .filter(flag -> !flag.endsWith(ClassArchive.FILE))
                .toList();
    }

    /** The directory as a package has it, where a command stands in for the JVM, its flags and the jar. */
    public Map<String, byte[]> filesStartedBy(List<String> command) throws IOException {
        JsonObject spec = description();
        List<JsonElement> jvm =
                spec.getAsJsonArray("argv").asList().subList(0, argvOf(spec).indexOf("kernel"));
        jvm.clear();
        command.forEach(word -> jvm.add(new JsonPrimitive(word)));
        Map<String, byte[]> files =
                new TreeMap<>(Map.of(DESCRIPTION, pretty(spec).getBytes(UTF_8)));
        for (String logo : LOGOS) {
            files.put(logo, template(logo));
        }
        return files;
    }

    void install(Path javaHome, Path jar, String osName) throws IOException {
        Files.createDirectories(directory);
        replace(JAR, Files.readAllBytes(jar));
        for (String logo : LOGOS) {
            replace(logo, template(logo));
        }
        JsonObject description = description(javaHome, osName);
        if (profile.equals(Profile.DEFAULT) && !osName.startsWith("Windows")) {
            installLauncher(Launcher.script(argvOf(description), environment(osName), directory));
        }
        // Last, so that Jupyter never finds half a kernel.
        replace(DESCRIPTION, pretty(description).getBytes(UTF_8));
    }

    /** The installed copy. */
    Path jar() {
        return directory.resolve(JAR);
    }

    static Path java(Path javaHome, String osName) {
        return javaHome.resolve("bin").resolve(osName.startsWith("Windows") ? "java.exe" : "java");
    }

    /** Removes the directory, and tells whether there was one. */
    boolean uninstall() throws IOException {
        return FileTrees.delete(directory);
    }

    /** Names the JVM in full, because Jupyter's PATH may lead to another one, or to none. */
    private JsonObject description(Path javaHome, String osName) throws IOException {
        JsonObject spec = description();
        spec.getAsJsonArray("argv")
                .set(0, new JsonPrimitive(java(javaHome, osName).toString()));
        if (!environment(osName).isEmpty()) {
            spec.add("env", new Gson().toJsonTree(environment(osName)));
        }
        return spec;
    }

    /** On Linux the locale decides whether Java can open a path with an accent, its own jar's included. */
    private static Map<String, String> environment(String osName) {
        return osName.startsWith("Windows") || osName.startsWith("Mac") ? Map.of() : Map.of("LC_ALL", "C.UTF-8");
    }

    private JsonObject description() throws IOException {
        JsonObject spec = templateDescription();
        if (!profile.equals(Profile.DEFAULT)) {
            List<JsonElement> argv = spec.getAsJsonArray("argv").asList();
            argv.addAll(argv.size() - 1, List.of(new JsonPrimitive("--php"), new JsonPrimitive(profile.version())));
            spec.addProperty("display_name", "PHP " + profile.version() + " (" + NAME + ")");
        }
        return spec;
    }

    private static JsonObject templateDescription() throws IOException {
        return JsonParser.parseString(new String(template(DESCRIPTION), UTF_8)).getAsJsonObject();
    }

    private static List<String> argvOf(JsonObject description) {
        return description.getAsJsonArray("argv").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private void installLauncher(String script) throws IOException {
        replace(Launcher.FILE, script.getBytes(UTF_8));
        if (!directory.resolve(Launcher.FILE).toFile().setExecutable(true, false)) {
            System.err.println("zvalbook: cannot make " + directory.resolve(Launcher.FILE) + " executable");
        }
    }

    private static String pretty(JsonObject spec) {
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(spec) + "\n";
    }

    /** Writes a new file rather than into the old one, which a running kernel may still be reading. */
    private void replace(String name, byte[] content) throws IOException {
        Path fresh = Files.write(directory.resolve(name + ".new"), content);
        Files.move(fresh, directory.resolve(name), ATOMIC_MOVE);
    }

    private static byte[] template(String name) throws IOException {
        return resource("kernelspec/" + name);
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream resource = KernelSpec.class.getResourceAsStream(name)) {
            if (resource == null) {
                throw new IOException("the jar lacks " + name);
            }
            return resource.readAllBytes();
        }
    }
}
