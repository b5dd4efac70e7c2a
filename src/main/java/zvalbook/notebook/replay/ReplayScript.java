package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.library.display.Displays;
import zvalbook.view.kit.Bytes;

/** The script that PHP runs, and the reading of what it printed. All that a user wrote goes in as Base64. */
final class ReplayScript {
    static final String FILE_NAME = "replay.php";

    private static final String MARK_HOLE = "@MARK@";
    private static final String TAPED_HOLE = "@TAPED@";
    private static final String DISPLAYS_HOLE = "@DISPLAYS@";
    private static final String DECLARED_HOLE = "@DECLARED@";
    private static final List<String> PARTS = List.of("confinement.php", "playback.php", "prelude.php");
    private static final int FIELDS_PER_VARIABLE = 3;

    /** Sets the script's reports apart from the cells' output, which cannot know it. */
    private final String mark = UUID.randomUUID().toString();

    private final Map<Integer, String> cellsByLine = new HashMap<>();
    private final String text;

    /** PHP's answer for one variable, in the words of {@link ReplayedVariable}. */
    record Seen(String type, String refcount, String referenceCount) {}

    /** PHP's answer for one cell. {@code lastError} is what error_get_last() had to say after it. */
    record Answer(String output, String thrown, String lastError, List<Seen> variables) {}

    /**
     * All that PHP answered.
     *
     * @param version null if it never started
     * @param cells those that it finished
     * @param rest what it printed after them
     * @param stopped why the script stopped it, in words that follow "because it"
     */
    record Answers(
            @Nullable String version,
            List<Answer> cells,
            String rest,
            @Nullable String stopped) {}

    ReplayScript(Journal journal) throws IOException {
        List<String> lines = new ArrayList<>(List.of("<?php"));
        for (String part : PARTS) {
            resource(part)
                    .replace(MARK_HOLE, mark)
                    .replace(TAPED_HOLE, String.join(" ", TapedFunction.allNames()))
                    .replace(DISPLAYS_HOLE, String.join(" ", Displays.NAMES))
                    .replace(DECLARED_HOLE, base64(String.join(" ", journal.declaredFunctions())))
                    .lines()
                    .skip(1)
                    .forEach(lines::add);
        }
        EvalCode evalCode = new EvalCode();
        for (Journal.Entry entry : journal.entries()) {
            String code = journal.callSites().rewriteCode(entry.name(), evalCode.of(entry));
            // A cell runs in the global scope, and so not inside any function of the prelude.
            lines.add("try { eval(base64_decode('" + base64(code) + "')); }"
                    + " catch (\\Throwable $zvalbookThrown) { threw($zvalbookThrown); unset($zvalbookThrown); }");
            cellsByLine.put(lines.size(), Bytes.encode(entry.name()));
            lines.add("say('ran'); checkCell();");
            for (ReplayedVariable variable : entry.variables()) {
                lines.add("look(base64_decode('" + base64(variable.name()) + "'), " + variable.small() + ", "
                        + variable.isSharedReference() + ");");
            }
            lines.add("say('done');");
        }
        text = String.join("\n", lines);
    }

    String mark() {
        return mark;
    }

    String text() {
        return text;
    }

    /** Reads what PHP printed, in Latin-1, when it ran this script from a file with the given path. */
    Answers read(String printed, String path) {
        Artifacts artifacts = new Artifacts(path, cellsByLine);
        Matcher report = Pattern.compile(mark + " (\\w+) ?([^\\n]*)\\n").matcher(printed);
        String version = null;
        List<Answer> cells = new ArrayList<>();
        StringBuilder output = new StringBuilder();
        String thrown = "";
        String lastError = "";
        List<Seen> variables = new ArrayList<>();
        int at = 0;
        for (; report.find(); at = report.end()) {
            String[] fields = report.group(2).split(" ", FIELDS_PER_VARIABLE);
            String kind = report.group(1);
            if (kind.equals("threw") || kind.equals("ran")) {
                output.append(printed, at, report.start());
            }
            switch (kind) {
                case "version" -> version = fields[0];
                case "threw" -> thrown = decoded(fields[0]);
                case "error" -> lastError = decoded(fields[0]);
                case "stopped" -> {
                    return new Answers(
                            version, cells, output + printed.substring(at, report.start()), decoded(fields[0]));
                }
                case "saw" -> variables.add(new Seen(fields[0], fields[1], fields[2]));
                case "done" -> {
                    cells.add(new Answer(
                            artifacts.removeFrom(output),
                            artifacts.removeFrom(thrown),
                            lastError,
                            List.copyOf(variables)));
                    output.setLength(0);
                    thrown = "";
                    variables.clear();
                }
                default -> {}
            }
        }
        return new Answers(version, cells, artifacts.removeFrom(printed.substring(at)), null);
    }

    private static String decoded(String base64) {
        return new String(Base64.getDecoder().decode(base64), ISO_8859_1);
    }

    private static String base64(String latin1) {
        return Base64.getEncoder().encodeToString(latin1.getBytes(ISO_8859_1));
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(ReplayScript.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }
}
