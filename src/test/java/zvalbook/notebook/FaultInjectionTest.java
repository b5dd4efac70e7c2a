package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import zvalbook.notebook.Saboteur.Fault;
import zvalbook.notebook.cell.Failure;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/**
 * Cells are cut short at random points, by interrupts and by refused allocations, and the audit must hold afterwards.
 * {@code -Dfaults=N} sets how many, {@code -Dseed=N} which, and {@code -Dscripts=FOLDER} where the scripts are.
 */
class FaultInjectionTest {
    private static final int FAULTS = Integer.getInteger("faults", 800);
    private static final int LATEST_EVENT = 300;
    private static final int ATTEMPTS_PER_CELL = 4;

    /** A script that is cut short would leave its files behind, or look for them in the wrong place. */
    private static final Pattern TOUCHES_FILES =
            Pattern.compile("unlink|mkdir|rmdir|chdir|tempnam|temp_dir|file_put_contents|sleep\\(\\d");

    private final Random random = new Random(Long.getLong("seed", 0));
    private final List<String> findings = new ArrayList<>();
    private int faults;

    private record Script(String name, List<String> cells) {}

    @Test
    @Timeout(value = 3600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theAuditHoldsWhereverACellIsCutShort() throws IOException {
        List<Script> scripts = scripts();
        Collections.shuffle(scripts, random);
        for (int next = 0; faults < FAULTS; next++) {
            sabotage(scripts.get(next % scripts.size()));
        }
        assertThat(String.join("\n\n", findings)).isEmpty();
    }

    private static List<Script> scripts() throws IOException {
        List<Script> scripts = new ArrayList<>();
        RandomScript.first(10).forEach(script -> scripts.add(new Script(script.toString(), script.cells())));
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("scripts", "src/test/php")))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".php"))
                    .sorted()
                    .toList()) {
                String source = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                List<String> parts = List.of(source.split("(?m)^// %%.*\n", -1));
                // The faults come early in a cell, so the long sweeps of peaks would only cost time.
                if (!TOUCHES_FILES.matcher(source).find() && !file.getParent().endsWith("peaks")) {
                    scripts.add(new Script(file.toString(), parts.subList(1, parts.size())));
                }
            }
        }
        return scripts;
    }

    /** Each cell's last attempt is left alone, for the cells that follow. */
    private void sabotage(Script script) {
        TestNotebook notebook =
                new TestNotebook(Profile.DEFAULT, random.nextInt(3) == 0 ? TierPolicy.EAGER : TierPolicy.HOT);
        notebook.run("%memory off");
        Saboteur saboteur = Saboteur.of(notebook.session.vm());
        for (String cell : script.cells()) {
            for (int attempt = 0; attempt <= ATTEMPTS_PER_CELL; attempt++) {
                Fault fault = random.nextBoolean() ? Fault.INTERRUPT : Fault.NO_MEMORY;
                int events = attempt < ATTEMPTS_PER_CELL ? (int) Math.pow(LATEST_EVENT, random.nextDouble()) : -1;
                saboteur.arm(fault, events);
                TestNotebook.Outputs outputs = notebook.attempt(cell);
                saboteur.disarm();
                Failure failure = outputs.failure;
                if (failure != null && failure.name().equals("InternalError")) {
                    findings.add("%s: %s at event %d of%n%s%n%s"
                            .formatted(script.name(), fault, events, cell, outputs.traceback()));
                    faults++;
                    return;
                }
                if (events > 0 && failure != null && isInjected(failure)) {
                    faults++;
                }
            }
        }
    }

    private static boolean isInjected(Failure failure) {
        return failure.name().equals("Interrupted") || failure.message().startsWith("Allowed memory size");
    }
}
