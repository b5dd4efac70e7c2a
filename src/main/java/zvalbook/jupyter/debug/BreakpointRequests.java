package zvalbook.jupyter.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.Debuggee.Breakpoint;
import zvalbook.jupyter.language.Debuggee.BreakpointStatus;
import zvalbook.jupyter.wire.Content;

/** Sets breakpoints, and remembers them for a client that connects later, as a reloaded page does. */
final class BreakpointRequests {
    private final Debuggee debuggee;
    private final SourcePaths paths;
    private final Map<String, List<Content>> byPath = new LinkedHashMap<>();

    BreakpointRequests(Debuggee debuggee, SourcePaths paths) {
        this.debuggee = debuggee;
        this.paths = paths;
    }

    Content set(Content arguments) {
        List<Breakpoint> wanted = arguments.objects("breakpoints").stream()
                .map(BreakpointRequests::read)
                .toList();
        String path = arguments.object("source").string("path");
        List<BreakpointStatus> statuses = paths.codeAt(path)
                .map(code -> debuggee.setBreakpoints(code, wanted))
                .orElseGet(() -> wanted.stream()
                        .map(each -> new BreakpointStatus(each.line(), "Send this cell with dumpCell first"))
                        .toList());
        List<Content> answers = new ArrayList<>();
        List<Content> kept = new ArrayList<>();
        for (int i = 0; i < statuses.size(); i++) {
            BreakpointStatus status = statuses.get(i);
            Content answer = new Content()
                    .with("verified", status.problem().isEmpty())
                    .with("line", status.line())
                    .with("source", new Content().with("path", path));
            answers.add(status.problem().isEmpty() ? answer : answer.with("message", status.problem()));
            Content breakpoint = new Content().with("line", status.line());
            String condition = wanted.get(i).condition();
            kept.add(condition.isEmpty() ? breakpoint : breakpoint.with("condition", condition));
        }
        byPath.put(path, kept);
        byPath.values().removeIf(List::isEmpty);
        return new Content().withObjects("breakpoints", answers);
    }

    private static Breakpoint read(Content breakpoint) {
        if (!breakpoint.string("hitCondition", "").isEmpty()
                || !breakpoint.string("logMessage", "").isEmpty()) {
            throw new Debuggee.Refusal("Hit counts and log points are not supported");
        }
        return new Breakpoint(breakpoint.integer("line"), breakpoint.string("condition", ""));
    }

    Content setForExceptions(Content arguments) {
        Set<String> filters = Set.copyOf(arguments.strings("filters"));
        Set<String> known = debuggee.exceptionFilters().keySet();
        if (!known.containsAll(filters)) {
            throw new Debuggee.Refusal("The filters for exceptions are " + String.join(" and ", known));
        }
        debuggee.stopOnExceptions(filters);
        return new Content();
    }

    List<Content> exceptionFilters() {
        return debuggee.exceptionFilters().entrySet().stream()
                .map(filter -> new Content()
                        .with("filter", filter.getKey())
                        .with("label", filter.getValue())
                        .with("description", filter.getValue()))
                .toList();
    }

    List<Content> all() {
        return byPath.entrySet().stream()
                .map(entry -> new Content().with("source", entry.getKey()).withObjects("breakpoints", entry.getValue()))
                .toList();
    }

    void clear() {
        byPath.clear();
    }
}
