package zvalbook.notebook.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Bytes;

/** The breakpoints of all sources. One thread sets them while another runs into them. */
public final class Breakpoints {
    /** JupyterLab has no box for a condition, so it can stand in a comment at the end of the line. */
    private static final Pattern CONDITION_IN_COMMENT = Pattern.compile("(?://|#) *+stop if ");

    private static final ReadOnlyExpression ALWAYS = ReadOnlyExpression.of("true");

    private final Profile profile;
    private final Map<DebugSource, Map<Integer, List<ReadOnlyExpression>>> conditions = new ConcurrentHashMap<>();
    private volatile Object version = new Object();

    /** A breakpoint as it was asked for. The condition may be empty. */
    public record Request(int line, String condition) {}

    /** Where a breakpoint has landed. The problem is empty, unless it will not stop there. */
    public record Placement(int line, String problem) {}

    Breakpoints(Profile profile) {
        this.profile = profile;
    }

    /** Replaces those of one source. Each moves down to the first line on which a statement starts. */
    List<Placement> set(DebugSource written, List<Request> requests) {
        DebugSource source = Sources.canonical(written);
        Map<Integer, List<ReadOnlyExpression>> byLine = new HashMap<>();
        List<Placement> placements = requests.isEmpty() ? List.of() : place(source, requests, byLine);
        if (byLine.isEmpty()) {
            conditions.remove(source);
        } else {
            conditions.put(source, byLine);
        }
        version = new Object();
        return placements;
    }

    private List<Placement> place(
            DebugSource source, List<Request> requests, Map<Integer, List<ReadOnlyExpression>> byLine) {
        NavigableSet<Integer> statements;
        List<String> text;
        try {
            statements = StatementLines.of(source, profile);
            text = Bytes.decode(Sources.textOf(source)).lines().toList();
        } catch (DebugRefusal refusal) {
            return requests.stream()
                    .map(request -> new Placement(request.line(), refusal.getMessage()))
                    .toList();
        }
        List<Placement> placements = new ArrayList<>();
        for (Request request : requests) {
            Integer line = statements.ceiling(request.line());
            if (line == null) {
                placements.add(new Placement(request.line(), "No statement starts on this line or below it"));
                continue;
            }
            boolean given = !request.condition().isBlank();
            ReadOnlyExpression condition = given ? ReadOnlyExpression.of(request.condition()) : commentOn(text, line);
            // A comment's refusal is told when its line is reached, since JupyterLab does not show this one.
            String problem = given ? condition.refusal() : "";
            if (problem.isEmpty()) {
                byLine.computeIfAbsent(line, first -> new ArrayList<>()).add(condition);
            }
            placements.add(new Placement(line, problem));
        }
        return placements;
    }

    private static ReadOnlyExpression commentOn(List<String> text, int line) {
        String code = line <= text.size() ? text.get(line - 1) : "";
        Matcher comment = CONDITION_IN_COMMENT.matcher(code);
        return comment.find() ? ReadOnlyExpression.of(code.substring(comment.end())) : ALWAYS;
    }

    void clear() {
        conditions.clear();
        version = new Object();
    }

    boolean isEmpty() {
        return conditions.isEmpty();
    }

    /** Another object after each change. */
    Object version() {
        return version;
    }

    /** The conditions of the breakpoints on each line. */
    Map<Integer, List<ReadOnlyExpression>> in(DebugSource source) {
        return conditions.getOrDefault(source, Map.of());
    }
}
