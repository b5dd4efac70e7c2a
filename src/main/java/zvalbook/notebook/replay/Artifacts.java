package zvalbook.notebook.replay;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the way of replaying leaves in PHP's output, and would not be there had PHP run the cells itself. */
final class Artifacts {
    private static final Pattern OWN_WORK = Pattern.compile("Zvalbook\\\\Replay|zvalbook\\d+.replay\\.php");
    private static final Pattern FAILED_INCLUDE =
            Pattern.compile("\"?Zvalbook\\\\Replay\\\\Files::stream_open\"? call failed");
    private static final Pattern RESOURCE = Pattern.compile("(resource\\(|Resource id #)\\d+");

    private final Map<Integer, String> cellsByLine;
    private final Pattern evalName;
    private final Pattern evalFrame;

    /** {@code cellsByLine} has the line of each cell's {@code eval} in the script at {@code path}. */
    Artifacts(String path, Map<Integer, String> cellsByLine) {
        this.cellsByLine = cellsByLine;
        evalName = Pattern.compile(Pattern.quote(path) + "\\((\\d{1,9})\\) : eval\\(\\)'d code");
        evalFrame = Pattern.compile("(#\\d+ )" + Pattern.quote(path) + "\\(\\d+\\): eval\\(\\)\\n#\\d+ (?=\\{main})");
    }

    String removeFrom(CharSequence printed) {
        String text = evalName.matcher(printed)
                .replaceAll(name -> Matcher.quoteReplacement(
                        cellsByLine.getOrDefault(Integer.valueOf(name.group(1)), name.group())));
        text = evalFrame.matcher(text).replaceAll("$1");
        return FAILED_INCLUDE.matcher(text).replaceAll("No such file or directory");
    }

    /** The replay opens other streams than the notebook did, and so its resources have other numbers. */
    static String withoutResourceNumbers(String printed) {
        return RESOURCE.matcher(printed).replaceAll("$1N");
    }

    /** Whether only numbers differ, and the cell has cast a resource to one, or measured the memory of a stand-in. */
    static boolean mayExplain(Journal.Entry entry, String printed, CallSites callSites) {
        boolean castsResource = (entry.code().contains("(int)") || entry.code().contains("intval"))
                && entry.variables().stream()
                        .anyMatch(variable -> variable.type().equals("resource"));
        return (castsResource || (entry.code().contains("memory_get_") && callSites.replacesFiles()))
                && !entry.output().equals(printed)
                && entry.output().replaceAll("-?\\d+", "0").equals(printed.replaceAll("-?\\d+", "0"));
    }

    static boolean remainIn(String printed) {
        return OWN_WORK.matcher(printed).find();
    }
}
