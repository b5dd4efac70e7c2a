package zvalbook.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import zvalbook.jupyter.Rehearsal;
import zvalbook.notebook.Session;
import zvalbook.profile.Profile;

/** The program whose classes go into a {@link ClassArchive}: a short notebook, and then its code as a script. */
public final class Training {
    private static final List<String> NOTEBOOK_ONLY =
            List.of("$list", "%why $list", "%zval $text", "%%trace\n$copy[] = 1;", "1 +;");

    private Training() {}

    public static void main(String[] args) throws IOException {
        Rehearsal.run(new PhpKernel(new Session(Profile.DEFAULT, false), Profile.DEFAULT), cells());
        Path script = Files.createTempFile("zvalbook-training", ".php");
        try {
            Files.writeString(script, source());
            Main.run(List.of("run", script.toString()));
        } finally {
            Files.delete(script);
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
