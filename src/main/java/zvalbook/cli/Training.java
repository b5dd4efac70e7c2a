package zvalbook.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.jupyter.Rehearsal;
import zvalbook.notebook.Session;
import zvalbook.profile.Profile;

/** The program whose classes go into a {@link ClassArchive}: a short notebook, and then its code as a script. */
public final class Training {
    private static final List<String> NOTEBOOK_ONLY =
            List.of("$list", "%why $list", "%zval $text", "%%trace\n$copy[] = 1;", "1 +;");

    private static final Pattern ENGINE_CLASS =
            Pattern.compile("(zvalbook/(?:profile|syntax|heap|operators|compiler|vm|regex|library)/.*)\\.class");

    private Training() {}

    public static void main(String[] args) throws IOException {
        loadEngine();
        Rehearsal.run(new PhpKernel(new Session(Profile.DEFAULT, false), Profile.DEFAULT), cells());
        Path script = Files.createTempFile("zvalbook-training", ".php");
        try {
            Files.writeString(script, source());
            Main.run(List.of("run", script.toString()));
        } finally {
            Files.delete(script);
        }
    }

    /** Libraries use all of the language and much of PHP's own, which no short script could. */
    private static void loadEngine() throws IOException {
        try (JarFile jar = new JarFile(Main.runningJar().toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                Matcher name = ENGINE_CLASS.matcher(entry.getName());
                if (name.matches()) {
                    Class.forName(name.group(1).replace('/', '.'), false, Training.class.getClassLoader());
                }
            }
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    static String source() throws IOException {
        return new String(KernelSpec.resource("training.php"), StandardCharsets.UTF_8);
    }

    private static List<String> cells() throws IOException {
        List<String> cells = new ArrayList<>(List.of(source().split("(?m)^(?=// %%)")));
        cells.addAll(NOTEBOOK_ONLY);
        return cells;
    }
}
