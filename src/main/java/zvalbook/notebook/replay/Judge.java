package zvalbook.notebook.replay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;
import zvalbook.view.reports.Verification;
import zvalbook.view.reports.Verification.Difference;
import zvalbook.view.reports.Verification.Tally;

/** Holds PHP's answers against the journal. What PHP did not answer is counted as not compared, never as equal. */
final class Judge {
    private static final int CONTEXT_BYTES = 20;
    private static final int EXCERPT_BYTES = 60;
    private static final int LAST_WORDS_BYTES = 300;
    private static final Pattern UNREPEATABLE = Pattern.compile(
            "(?i)\\b(memory_get_\\w+|gc_status|gc_mem_caches|\\w*rand\\w*|shuffle|uniqid|(micro|hr|strto|local|(gm)?mk)?time"
                    + "|(gm|get|i)?date|date_create\\w*|DateTime(Immutable)?)\\s*\\(");

    /** How PHP words what its confinement refuses, where no stand-in has stopped it first. */
    private static final Pattern REFUSAL = Pattern.compile("\\b\\w++\\(\\) has been disabled for security reasons"
            + "|open_basedir (restriction|prohibits)|Too many open files|Unable to find the wrapper \"(ht|f)tps?\""
            + "|Unable to create temporary file|Error duping file descriptor");

    /** Classes that put such a refusal in words of their own. */
    private static final Pattern REACHING_CLASS = Pattern.compile(
            "(?i)\\b(?:new\\s+\\\\?(PDO[\\w\\\\]*|SQLite3|mysqli|Soap\\w+|SNMP|Phar\\w*|ZipArchive)\\b|(PDO|FFI)::)");

    private final Journal journal;
    private final Profile profile;
    private final List<Difference> differences = new ArrayList<>();

    Judge(Journal journal, Profile profile) {
        this.journal = journal;
        this.profile = profile;
    }

    Verification verdictOn(ReplayScript.Answers answers, RealPhp.Ending ending, Duration limit) {
        List<Journal.Entry> entries = journal.entries();
        List<Verification.Cell> cells = new ArrayList<>();
        String stopped = answers.stopped();
        for (ReplayScript.Answer answer : answers.cells()) {
            Journal.Entry entry = entries.get(cells.size());
            int before = differences.size();
            Verification.Cell cell = compare(entry, answer);
            String refusal = refusalIn(entry, answer, differences.size() > before);
            if (refusal != null) {
                // From here on PHP's state comes of the confinement, and not of the code.
                differences.subList(before, differences.size()).clear();
                stopped = refusal;
                break;
            }
            cells.add(cell);
        }
        List<String> warnings = new ArrayList<>();
        if (answers.version() != null && !answers.version().startsWith(profile.version() + ".")) {
            warnings.add("This php is version " + answers.version() + ", and the notebook models " + profile.version()
                    + ". A difference may be one between those versions.");
        }
        if (cells.size() < entries.size()) {
            warnings.add("Nothing from " + entries.get(cells.size()).name() + " on was compared: "
                    + (stopped == null ? causeOf(ending, answers, limit) + "." : whyStopped(stopped)));
        }
        if (!journal.shortfall().isEmpty()) {
            warnings.add(journal.shortfall());
        }
        if (!differences.isEmpty()
                && entries.stream()
                        .anyMatch(entry -> UNREPEATABLE.matcher(entry.code()).find())) {
            warnings.add("The code reads a clock, a random number or the engine's totals. Those need not repeat,"
                    + " and the replay's own work shows in the totals.");
        }
        long fileCalls = entries.stream()
                .limit(cells.size())
                .mapToLong(Journal.Entry::fileCalls)
                .sum();
        return new Verification(answers.version(), cells, differences, warnings, fileCalls);
    }

    private static @Nullable String refusalIn(Journal.Entry entry, ReplayScript.Answer answer, boolean differs) {
        Matcher refusal = REFUSAL.matcher(answer.output() + "\n" + answer.thrown() + "\n" + answer.lastError());
        while (refusal.find()) {
            if (!entry.output().contains(refusal.group()) && !entry.thrown().contains(refusal.group())) {
                return "tried to reach outside itself (" + refusal.group() + ")";
            }
        }
        Matcher reaching = REACHING_CLASS.matcher(entry.code());
        return differs && reaching.find() ? "may have tried to reach outside itself (" + reaching.group() + ")" : null;
    }

    private static String whyStopped(String reason) {
        return "php was stopped because it " + Bytes.readable(reason)
                + ". A replay may change no file, start no program and open no connection.";
    }

    private static String causeOf(RealPhp.Ending ending, ReplayScript.Answers answers, Duration limit) {
        String rest = answers.rest().strip();
        String lastWords = rest.isEmpty()
                ? ""
                : ", after printing: " + Bytes.readable(rest.substring(Math.max(0, rest.length() - LAST_WORDS_BYTES)));
        return switch (ending) {
            case BY_ITSELF -> "php ended" + lastWords;
            case INTERRUPTED -> "the replay was interrupted";
            case OUT_OF_TIME -> "php was stopped after " + limit.toSeconds() + " s (%verify 600 allows 600)";
            case TOO_MUCH_OUTPUT -> "php was stopped for printing too much";
        };
    }

    private Verification.Cell compare(Journal.Entry entry, ReplayScript.Answer answer) {
        Verification.Output output = compareOutput(entry, answer);
        Tally types = Tally.NONE;
        Tally counts = Tally.NONE;
        for (int i = 0; i < entry.variables().size(); i++) {
            ReplayedVariable ours = entry.variables().get(i);
            ReplayScript.Seen theirs = answer.variables().get(i);
            String name = "$" + Bytes.readable(ours.name());
            types = tally(types, entry, "type of " + name, upper(ours.type()), upper(theirs.type()));
            if (!ours.refcount().equals(ReplayedVariable.NONE)) {
                counts = tally(counts, entry, "refcount of " + name, ours.refcount(), theirs.refcount());
            }
            if (ours.referenceCount() > 0) {
                String count = Integer.toString(ours.referenceCount());
                counts = tally(counts, entry, "refcount of the reference " + name, count, theirs.referenceCount());
            }
        }
        return new Verification.Cell(entry.name(), output, types, counts);
    }

    private Tally tally(Tally tally, Journal.Entry entry, String fact, String ours, String theirs) {
        if (theirs.equals(ReplayedVariable.NONE)) {
            return tally.plus(new Tally(0, 0, 1));
        }
        if (ours.equals(theirs)) {
            return tally.plus(new Tally(1, 0, 0));
        }
        differences.add(new Difference(entry.name(), fact, ours, theirs));
        return tally.plus(new Tally(0, 1, 0));
    }

    private Verification.Output compareOutput(Journal.Entry entry, ReplayScript.Answer answer) {
        String theirs = answer.output();
        if (entry.outputCut()) {
            theirs = theirs.substring(0, Math.min(theirs.length(), Journal.MAX_OUTPUT_BYTES));
        }
        if (Artifacts.remainIn(theirs + answer.thrown()) || Artifacts.mayExplain(entry, theirs, journal.callSites())) {
            return Verification.Output.NOT_COMPARED;
        }
        int before = differences.size();
        compareTexts(
                entry,
                "output",
                Artifacts.withoutResourceNumbers(entry.output()),
                Artifacts.withoutResourceNumbers(theirs));
        compareTexts(entry, "exception", entry.thrown(), answer.thrown());
        if (differences.size() > before) {
            return Verification.Output.DIFFERS;
        }
        if (entry.outputCut()) {
            return Verification.Output.SAME_START;
        }
        return theirs.isEmpty() && entry.thrown().isEmpty() ? Verification.Output.BOTH_EMPTY : Verification.Output.SAME;
    }

    private void compareTexts(Journal.Entry entry, String fact, String ours, String theirs) {
        if (ours.equals(theirs)) {
            return;
        }
        int same = 0;
        while (same < Math.min(ours.length(), theirs.length()) && ours.charAt(same) == theirs.charAt(same)) {
            same++;
        }
        int from = Math.max(0, same - CONTEXT_BYTES);
        differences.add(new Difference(entry.name(), fact, excerpt(ours, from), excerpt(theirs, from)));
    }

    private static String excerpt(String text, int from) {
        int to = Math.min(text.length(), from + EXCERPT_BYTES);
        return text.isEmpty()
                ? "(none)"
                : (from > 0 ? "…" : "") + Bytes.readable(text.substring(from, to)) + (to < text.length() ? "…" : "");
    }

    private static String upper(String type) {
        return type.toUpperCase(Locale.ROOT);
    }
}
