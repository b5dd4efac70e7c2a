package zvalbook.jupyter.debug;

import com.google.gson.JsonArray;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.Debuggee.Refusal;
import zvalbook.jupyter.language.Debuggee.Resumption;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.language.Variable;
import zvalbook.jupyter.wire.BadMessageException;
import zvalbook.jupyter.wire.Content;

/** Answers the Debug Adapter Protocol, with the requests that Jupyter adds to it. To a client there is one thread. */
public final class Debugger {
    private static final int THREAD = 1;

    /** JupyterLab asks for all frames, and would draw each of an endless recursion. */
    private static final int DEFAULT_LEVELS = 1000;

    private final Kernel kernel;
    private final Debuggee debuggee;
    private final SourcePaths paths;
    private final BreakpointRequests breakpoints;
    private final VariableTree variables = new VariableTree();
    private final AtomicInteger sequence = new AtomicInteger();
    private boolean started;
    private boolean isJupyterLab;

    public Debugger(Kernel kernel, String fileExtension) {
        this.kernel = kernel;
        debuggee = kernel.debuggee();
        paths = new SourcePaths(fileExtension);
        breakpoints = new BreakpointRequests(debuggee, paths);
    }

    /**
     * Synchronized because a client may ask on the shell socket as well as on control.
     *
     * @param events publishes an event that follows from this request, at once or much later, from any thread
     */
    public synchronized Content answer(Content request, Consumer<Content> events) {
        Content response = new Content().with("type", "response").with("seq", sequence.incrementAndGet());
        try {
            String command = request.string("command");
            response.with("command", command).with("request_seq", request.integer("seq", 0));
            return response.with("body", serve(command, request.object("arguments"), new Events(events)))
                    .with("success", true);
        } catch (BadMessageException | Refusal e) {
            return failed(response, e.getMessage());
        } catch (RuntimeException | Error e) {
            return failed(response, KernelError.unexpected(e).message());
        }
    }

    private static Content failed(Content response, String reason) {
        return response.with("body", new Content()).with("success", false).with("message", reason);
    }

    private Content serve(String command, Content arguments, Events events) {
        return switch (command) {
            case "debugInfo" -> info();
            case "initialize" -> initialize(arguments, events);
            case "attach" -> attach(events);
            case "configurationDone" -> new Content();
            case "disconnect" -> disconnect(events);
            case "dumpCell" ->
                new Content().with("sourcePath", paths.pathOf(new Debuggee.CellCode(arguments.string("code"))));
            case "source" -> source(arguments.object("source").string("path"));
            case "modules" -> modules();
            case "setBreakpoints" -> breakpoints.set(arguments);
            case "setExceptionBreakpoints" -> breakpoints.setForExceptions(arguments);
            case "pause" -> pause();
            case "continue" -> resume(Resumption.CONTINUE).with("allThreadsContinued", true);
            case "next" -> resume(Resumption.STEP_OVER);
            case "stepIn" -> resume(Resumption.STEP_IN);
            case "stepOut" -> resume(Resumption.STEP_OUT);
            case "threads" ->
                new Content()
                        .withObjects(
                                "threads",
                                List.of(new Content().with("id", THREAD).with("name", "cell")));
            case "stackTrace" -> stackTrace(arguments.integer("startFrame", 0), arguments.integer("levels", 0));
            case "scopes" -> scopes(arguments.integer("frameId"));
            case "inspectVariables" -> new Content().with("variables", variables.list(kernel.variables()));
            case "variables" -> open(arguments.integer("variablesReference"));
            case "evaluate" -> evaluate(arguments);
            case "richInspectVariables" -> render(arguments);
            default -> throw new Refusal(command + " is not supported");
        };
    }

    private Content info() {
        JsonArray stopped = new JsonArray();
        if (debuggee.isStopped()) {
            stopped.add(THREAD);
        }
        return paths.describeIn(new Content())
                .with("isStarted", started)
                .withObjects("breakpoints", breakpoints.all())
                .with("stoppedThreads", stopped)
                .with("exceptionPaths", List.of())
                .with("richRendering", true);
    }

    private Content initialize(Content arguments, Events events) {
        isJupyterLab = arguments.string("clientID", "").equals("jupyterlab");
        started = true;
        debuggee.attach(events);
        return new Content()
                .with("supportsConfigurationDoneRequest", true)
                .with("supportsConditionalBreakpoints", true)
                .with("supportsEvaluateForHovers", true)
                .with("supportsModulesRequest", true)
                .withObjects("exceptionBreakpointFilters", breakpoints.exceptionFilters());
    }

    /** JupyterLab enables its Pause button on an event, and only on one that comes after the answer to initialize. */
    private static Content attach(Events events) {
        events.send("initialized", new Content());
        return new Content();
    }

    private Content disconnect(Events events) {
        started = false;
        debuggee.detach();
        breakpoints.clear();
        variables.forgetStop();
        events.send("terminated", new Content());
        return new Content();
    }

    private Content source(String path) {
        Debuggee.Code code = paths.codeAt(path).orElseThrow(() -> new Refusal("No cell has the path " + path));
        return new Content()
                .with(
                        "content",
                        code instanceof Debuggee.CellCode cell ? cell.text() : debuggee.read((Debuggee.FileCode) code));
    }

    private Content modules() {
        List<Content> modules = debuggee.files().stream()
                .map(path -> new Content()
                        .with("id", path)
                        .with("name", nameOf(path))
                        .with("path", path))
                .toList();
        return new Content().withObjects("modules", modules);
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private Content pause() {
        debuggee.pause();
        return new Content();
    }

    private Content resume(Resumption how) {
        debuggee.resume(how);
        variables.forgetStop();
        return new Content();
    }

    private Content stackTrace(int start, int levels) {
        List<Debuggee.StackFrame> stack = debuggee.stack();
        List<Content> frames = stack.stream()
                .skip(Math.max(0, start))
                .limit(levels > 0 ? levels : DEFAULT_LEVELS)
                .map(this::describe)
                .toList();
        return new Content().withObjects("stackFrames", frames).with("totalFrames", stack.size());
    }

    private Content describe(Debuggee.StackFrame frame) {
        String path = paths.pathOf(frame.code());
        return new Content()
                .with("id", frame.id())
                .with("name", frame.name())
                .with("source", new Content().with("name", nameOf(path)).with("path", path))
                .with("line", frame.line())
                .with("column", 1);
    }

    private Content scopes(int frameId) {
        List<Content> scopes = debuggee.scopes(frameId).stream()
                .map(scope -> new Content()
                        .with("name", scope.name())
                        .with("variablesReference", variables.addAtStop(scope.variables()))
                        .with("expensive", false))
                .toList();
        return new Content().withObjects("scopes", scopes);
    }

    private Content open(int number) {
        JsonArray children =
                variables.open(number).orElseThrow(() -> new Refusal("that container has changed since it was listed"));
        return new Content().with("variables", children);
    }

    private Content evaluate(Content arguments) {
        try {
            Variable result = debuggee.evaluate(arguments.integer("frameId", 0), arguments.string("expression"));
            return new Content()
                    .with("result", result.value())
                    .with(
                            "variablesReference",
                            result.children().isEmpty() ? 0 : variables.addAtStop(result.children()));
        } catch (Refusal refusal) {
            // JupyterLab's console would show only "Evaluation resulted in an error".
            if (isJupyterLab && arguments.string("context", "").equals("repl")) {
                return new Content().with("result", refusal.getMessage()).with("variablesReference", 0);
            }
            throw refusal;
        }
    }

    /** A view stays open and asks again at every step, so a refusal is something to show in it. */
    private Content render(Content arguments) {
        try {
            return debuggee.render(arguments.integer("frameId", 0), arguments.string("variableName"))
                    .toContent();
        } catch (Refusal refusal) {
            return MimeBundle.text(refusal.getMessage()).toContent();
        }
    }

    private final class Events implements Debuggee.Listener {
        private final Consumer<Content> publish;

        Events(Consumer<Content> publish) {
            this.publish = publish;
        }

        @Override
        public void stopped(String reason, String text) {
            Content body = new Content()
                    .with("reason", reason)
                    .with("threadId", THREAD)
                    .with("allThreadsStopped", true);
            send("stopped", text.isEmpty() ? body : body.with("text", text));
        }

        @Override
        public void continued() {
            send("continued", new Content().with("threadId", THREAD).with("allThreadsContinued", true));
        }

        void send(String event, Content body) {
            publish.accept(new Content()
                    .with("type", "event")
                    .with("seq", sequence.incrementAndGet())
                    .with("event", event)
                    .with("body", body));
        }
    }
}
