package zvalbook.jupyter.debug;

import com.google.gson.JsonArray;
import java.util.List;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Content;

/** Answers the part of the Debug Adapter Protocol that a variables panel needs. It never stops a cell. */
public final class Debugger {
    private static final String NO_BREAKPOINTS = "This kernel does not stop at breakpoints";

    private final Kernel kernel;
    private final VariableTree variables = new VariableTree();
    private boolean started;
    private int responses;

    public Debugger(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Synchronized because a client may ask on the shell socket as well as on control. */
    public synchronized Content answer(Content request) {
        Content response = new Content().with("type", "response").with("seq", ++responses);
        try {
            String command = request.string("command");
            response.with("command", command).with("request_seq", request.integer("seq", 0));
            return response.with("body", serve(command, request.object("arguments")))
                    .with("success", true);
        } catch (BadMessageException e) {
            return response.with("body", new Content()).with("success", false).with("message", e.reason());
        }
    }

    private Content serve(String command, Content arguments) {
        return switch (command) {
            case "debugInfo" -> info();
            case "initialize" -> initialize();
            case "attach", "configurationDone", "setExceptionBreakpoints" -> new Content();
            case "disconnect" -> disconnect();
            case "inspectVariables" -> new Content().with("variables", variables.list(kernel.variables()));
            case "variables" -> open(arguments.integer("variablesReference"));
            case "modules" -> new Content().with("modules", List.of());
            case "dumpCell" -> new Content().with("sourcePath", pathOf(arguments.string("code")));
            case "source" -> new Content().with("content", NO_BREAKPOINTS + ".");
            case "setBreakpoints" -> refuseBreakpoints(arguments);
            default -> throw new BadMessageException(command + " is not supported: this kernel only shows variables");
        };
    }

    /** JupyterLab insists on a way to name each cell's file, although there are no such files here. */
    private Content info() {
        return new Content()
                .with("isStarted", started)
                .with("hashMethod", "Murmur2")
                .with("hashSeed", 0)
                .with("tmpFilePrefix", "cell-")
                .with("tmpFileSuffix", "")
                .with("breakpoints", List.of())
                .with("stoppedThreads", List.of())
                .with("exceptionPaths", List.of())
                .with("richRendering", false);
    }

    private Content initialize() {
        started = true;
        return new Content()
                .with("supportsConfigurationDoneRequest", true)
                .with("exceptionBreakpointFilters", List.of());
    }

    private Content disconnect() {
        started = false;
        return new Content();
    }

    private Content open(int number) {
        JsonArray children = variables
                .open(number)
                .orElseThrow(() -> new BadMessageException("that container has changed since it was listed"));
        return new Content().with("variables", children);
    }

    /** JupyterLab hides an unverified breakpoint's message, but lists the breakpoint under its cell's path. */
    private static String pathOf(String code) {
        return NO_BREAKPOINTS + " (" + Integer.toHexString(code.hashCode()) + ")";
    }

    private static Content refuseBreakpoints(Content arguments) {
        JsonArray refused = new JsonArray();
        for (Content breakpoint : arguments.objects("breakpoints")) {
            refused.add(new Content()
                    .with("verified", false)
                    .with("message", NO_BREAKPOINTS)
                    .with("line", breakpoint.integer("line"))
                    .with("source", arguments.object("source"))
                    .json());
        }
        return new Content().with("breakpoints", refused);
    }
}
