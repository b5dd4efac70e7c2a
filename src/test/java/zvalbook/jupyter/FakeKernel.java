package zvalbook.jupyter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import zvalbook.jupyter.language.Completeness;
import zvalbook.jupyter.language.Completions;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.Evaluation;
import zvalbook.jupyter.language.Execution;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.KernelError;
import zvalbook.jupyter.language.KernelInfo;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.language.Variable;
import zvalbook.jupyter.wire.Threads;

/** A kernel for a toy language, in which a cell is "verb argument" commands with semicolons between them. */
final class FakeKernel implements Kernel {
    final List<String> executed = new CopyOnWriteArrayList<>();
    final Semaphore gate = new Semaphore(0);
    volatile List<Variable> variables = List.of();
    final FakeDebuggee debuggee = new FakeDebuggee();
    volatile boolean shutDown;
    private volatile boolean interrupted;

    public static void main(String[] args) throws IOException {
        KernelServer.serve(Path.of(args[0]), new FakeKernel());
    }

    @Override
    public KernelInfo info() {
        return new KernelInfo(
                "fake",
                "1",
                "A banner",
                new KernelInfo.Language(
                        "toy", "2", "text/plain", ".toy", new KernelInfo.EditorMode("toy", "text/plain"), "text"));
    }

    @Override
    public void execute(String code, Execution execution) {
        interrupted = false;
        executed.add(code);
        for (String command : code.split(";")) {
            String[] words = command.split(" ", 2);
            run(words[0], words.length > 1 ? words[1] : "", execution);
        }
        if (interrupted) {
            execution.error(KernelError.of("Interrupted", "stopped"));
        }
    }

    private void run(String verb, String argument, Execution execution) {
        switch (verb) {
            case "out" -> execution.stdout(argument);
            case "err" -> execution.stderr(argument);
            case "show" -> execution.display(MimeBundle.html("<b>" + argument + "</b>", argument));
            case "result" -> execution.result(MimeBundle.text(argument));
            case "fail" -> execution.error(KernelError.of("Failure", argument));
            case "ask" -> execution.stdout(execution.readLine(argument).orElse("(none)"));
            case "recurse" -> execution.stdout("depth " + depth(Integer.parseInt(argument)));
            case "crash" -> throw new StackOverflowError(argument);
            case "wait" -> gate.acquireUninterruptibly();
            case "forget" -> interrupted = false;
            case "loop" -> {
                while (!interrupted) {
                    Threads.sleep(1);
                }
            }
            case "flood" -> {
                for (int i = 0; i < 1_000_000; i++) {
                    execution.stdout(argument);
                }
            }
            case "alternate" -> {
                for (int i = 0; i < 10_000; i++) {
                    execution.stdout("o");
                    execution.stderr("e");
                }
            }
            default -> {}
        }
    }

    private static int depth(int levels) {
        return levels == 0 ? 0 : 1 + depth(levels - 1);
    }

    @Override
    public Evaluation evaluate(String expression) {
        return expression.equals("bad") ? KernelError.of("Failure", "bad") : MimeBundle.text("=" + expression);
    }

    @Override
    public Completions complete(String code, int cursor) {
        int start = code.lastIndexOf(' ', cursor - 1) + 1;
        return new Completions(
                start, cursor, List.of(new Completions.Match(code.substring(start, cursor) + "!", "word")));
    }

    @Override
    public Optional<MimeBundle> inspect(String code, int cursor, boolean detailed) {
        return cursor == 0 ? Optional.empty() : Optional.of(MimeBundle.text(code.substring(0, cursor) + detailed));
    }

    @Override
    public Completeness isComplete(String code) {
        return code.endsWith("{") ? Completeness.incomplete("  ") : Completeness.COMPLETE;
    }

    @Override
    public void interrupt() {
        interrupted = true;
    }

    @Override
    public List<Variable> variables() {
        return variables;
    }

    @Override
    public Debuggee debuggee() {
        return debuggee;
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }
}
