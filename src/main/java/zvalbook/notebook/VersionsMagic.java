package zvalbook.notebook;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import zvalbook.heap.Profile;
import zvalbook.inspect.Report;
import zvalbook.view.Display;
import zvalbook.view.HelpTable;
import zvalbook.view.MemoryTable;
import zvalbook.view.VersionsView;

/** {@code %%versions}: runs the cell in a fresh VM of each profile, and sets the results side by side. */
final class VersionsMagic implements CellMagic {
    private static final int MAX_OUTPUT_CHARS = 100_000;

    /** The wording of the default profile, whose run finds the variables that were read unset. */
    private static final Pattern UNDEFINED = Pattern.compile("Undefined (?:global )?variable (\\$\\S+) in ");

    @Override
    public String name() {
        return "%%versions";
    }

    @Override
    public HelpTable.Topic help() {
        String versions = Profile.ALL.stream().map(Profile::version).collect(Collectors.joining(" and "));
        return new HelpTable.Topic(
                name(),
                "Runs the cell in fresh VMs of PHP " + versions + ", and marks where output and memory differ.",
                name());
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public boolean run(Code code, Session session, Frontend frontend) {
        if (code.php().isBlank()) {
            throw MagicError.usage(name() + " needs code on the lines below it.");
        }
        List<VersionsView.Side> sides = new ArrayList<>();
        Set<String> undefined = new LinkedHashSet<>();
        for (Profile profile : Profile.ALL) {
            Transcript transcript = new Transcript();
            Optional<Report> report = session.runApart(profile, code.php(), code.name(), transcript);
            if (report.isEmpty()) {
                frontend.error(Tracebacks.ofInterruptApart(profile));
                return false;
            }
            undefined.addAll(transcript.undefined);
            sides.add(new VersionsView.Side(
                    profile.version(), transcript.text.toString(), transcript.cut, transcript.failure, report.get()));
        }
        List<String> unseen = MemoryTable.namesIn(session.report()).stream()
                .filter(name -> undefined.contains(name) || isReadQuietly(name, code.php()))
                .toList();
        frontend.display(VersionsView.of(sides.get(0), sides.get(1), unseen));
        return true;
    }

    /** Whether the code's first mention of a variable is one that uses its old value without a warning. */
    private static boolean isReadQuietly(String variable, String php) {
        Matcher first = Pattern.compile("(?<test>(isset|empty)\\s*\\(\\s*|=\\s*&\\s*)?" + Pattern.quote(variable)
                        + "\\b(?<use>\\s*(\\[|\\?\\?))?")
                .matcher(php);
        return first.find() && (first.group("test") != null || first.group("use") != null);
    }

    /** Keeps the start of all that one side prints, in order. There is no input. */
    private static final class Transcript implements Frontend {
        final StringBuilder text = new StringBuilder();
        final Set<String> undefined = new LinkedHashSet<>();
        boolean cut;
        String failure = "";

        @Override
        public void stdout(String more) {
            int room = MAX_OUTPUT_CHARS - text.length();
            cut |= more.length() > room;
            text.append(more, 0, Math.min(room, more.length()));
        }

        @Override
        public void stderr(String more) {
            Matcher warning = UNDEFINED.matcher(more);
            if (!cut && warning.find()) {
                undefined.add(warning.group(1));
            }
            onItsOwnLine(more);
        }

        @Override
        public void display(Display display) {
            onItsOwnLine(display.text() + "\n");
        }

        @Override
        public void result(Display display) {
            display(display);
        }

        @Override
        public void error(Failure error) {
            failure = error.name() + (error.message().isEmpty() ? "" : ": " + error.message());
        }

        @Override
        public Optional<String> readLine(String prompt) {
            return Optional.empty();
        }

        private void onItsOwnLine(String more) {
            stdout(text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? more : "\n" + more);
        }
    }
}
