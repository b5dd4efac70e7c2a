package zvalbook.vm.load;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.Compiler;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.CompileError;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.profile.Profile;
import zvalbook.profile.Severity;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SourceKind;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.SyntaxWarning;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.ExecutionContext;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ThrowableObject;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Compiles and runs top-level code: the main file, cells, included files and the argument of {@code eval}. */
public final class Scripts {
    /** What the source is, which decides how it is parsed and compiled. */
    public enum Form {
        FILE(SourceKind.FILE),
        EVAL(SourceKind.CODE),
        CELL(SourceKind.CELL);

        private final SourceKind kind;

        Form(SourceKind kind) {
            this.kind = kind;
        }
    }

    /** A source that is being compiled, with how to take back what it has declared so far, the latest first. */
    private record Compiling(PhpString file, Deque<Runnable> undo) {}

    /** Top-level code that has started and not ended. Contexts take turns, so these need not end in order. */
    private static final class RunningScript {
        final FunctionCode code;
        final ExecutionContext context;

        RunningScript(FunctionCode code, ExecutionContext context) {
            this.code = code;
            this.context = context;
        }
    }

    private static final PhpString INCLUDED_FILES = PhpString.permanent("table of included files");
    /** An entry in the table of included files, which is on average three quarters full. */
    private static final int INCLUDED_FILE_BYTES = 56;

    private final Vm vm;
    private final Compiler compiler;
    private final Map<String, PhpString> includedFiles = new LinkedHashMap<>();
    private final Deque<RunningScript> running = new ArrayDeque<>();
    private @Nullable Consumer<Value> resultListener;
    /** The innermost first: a warning's handler may compile more. */
    private final Deque<Compiling> compilations = new ArrayDeque<>();

    private boolean settling;
    private boolean cellStarted;

    public Scripts(Vm vm) {
        this.vm = vm;
        compiler = new Compiler(new CompilerView(vm));
    }

    public Compiler compiler() {
        return compiler;
    }

    /** The real paths of the main file and of those included since, in order and borrowed. */
    public Collection<PhpString> includedFiles() {
        return includedFiles.values();
    }

    /** Whether code with this file name came from an included file, or from an {@code eval} in one. */
    public boolean isIncluded(PhpString file) {
        String name = file.toString();
        int suffix = name.indexOf(") : eval()'d code");
        return includedFiles.containsKey(
                suffix < 0 ? name : name.substring(0, Math.max(0, name.lastIndexOf('(', suffix))));
    }

    public void listEdges(Edges edges) {
        for (PhpString file : includedFiles()) {
            edges.add(Edges.Kind.INTERNAL, INCLUDED_FILES, 0, file);
        }
    }

    public void showResult(Value borrowed) {
        if (resultListener != null) {
            resultListener.accept(borrowed);
        }
    }

    boolean isCompiling() {
        return !compilations.isEmpty();
    }

    /** How many compilations are under way, one inside the other. */
    public int compilationDepth() {
        return compilations.size();
    }

    void ifCompilingFails(Runnable undo) {
        compilations.element().undo().push(undo);
    }

    /** The file that is being compiled, or else the one that is running. */
    String currentFile() {
        return isCompiling()
                ? compilations.element().file().toString()
                : vm.diagnostics().here(Severity.ERROR, "").file();
    }

    /** The owned string by which a diagnostic names a file: that of the code, if it is being compiled or run. */
    public PhpString stringFor(String file) {
        Frame frame = vm.stack().userFrame();
        PhpString own = isCompiling() ? compilations.element().file() : frame == null ? null : frame.file();
        return own != null && own.isCounted() && own.toString().equals(file)
                ? own.retain()
                : vm.heap().functionName(file);
    }

    /** Whether top-level code that is still running was compiled with what a name meant then. */
    public boolean runningCodeAssumes(Symbol symbol) {
        return running.stream()
                .anyMatch(script -> script.code.body().assumptions().contains(symbol));
    }

    /** Whether the latest cell compiled, and so may have changed something. */
    public boolean cellStarted() {
        return cellStarted;
    }

    public void listenForResult(@Nullable Consumer<Value> listener) {
        resultListener = listener;
    }

    /** Runs source in the global scope. */
    public void runGlobal(String source, String name, Form form) {
        cellStarted = false;
        FunctionCode code = compileGlobal(source, name, form);
        cellStarted = true;
        vm.heap().release(run(code, null));
    }

    /** The owned code of source for the global scope. What can be declared before it runs now is. */
    public FunctionCode compileGlobal(String source, String name, Form form) {
        return compile(compiler, source, name, form, null);
    }

    /** Runs, as a cell of this name, a tree that has been parsed and checked before. */
    public void runTree(Program program, String name) {
        PhpString file = vm.heap().sourceName(name);
        FunctionCode code = transact(file, () -> {
            try {
                return vm.heap().code().compiling(CodeMemory.Origin.MAIN, () -> compiler.compileCell(program, file));
            } catch (CompileError error) {
                throw new FatalError(error.getMessage(), file, error.line());
            }
        });
        vm.heap().release(run(code, null));
    }

    /** See {@link Vm#compileCellOf}. */
    public void compileCellOf(Vm real, String source, String name, Consumer<CompiledCell> reader) {
        TrialView view = new TrialView(vm, real);
        compile(real.scripts().compiler.forkTo(view), source, name, Form.CELL, null);
        reader.accept(new CompiledCell(view.functions, view.classes));
    }

    /** Carries out {@code eval} or a form of {@code include} in the scope of a frame, and returns the owned result. */
    public Value include(Frame from, Expr.IncludeKind kind, String argument) {
        if (kind == Expr.IncludeKind.EVAL) {
            return run(load(argument, from.file() + "(" + from.line() + ") : eval()'d code", Form.EVAL), from);
        }
        IncludedFile file = new IncludedFile(vm, kind, argument, from.file().toString());
        boolean once = kind == Expr.IncludeKind.INCLUDE_ONCE || kind == Expr.IncludeKind.REQUIRE_ONCE;
        FunctionCode code = null;
        try (ValueScope openStream = new ValueScope(vm)) {
            String path = file.resolve(openStream);
            if (once && includedFiles.containsKey(path)) {
                return Tag.TRUE;
            }
            boolean staysListed = once || includedFiles.containsKey(path);
            try {
                String source = file.read(path);
                if (source == null) {
                    return Tag.FALSE;
                }
                if (once) {
                    vm.heap().code().lasting().add(INCLUDED_FILE_BYTES);
                }
                code = load(source, path, Form.FILE);
                if (!staysListed) {
                    vm.heap().code().lasting().add(INCLUDED_FILE_BYTES);
                }
            } catch (PhpThrow thrown) {
                // The stream is closed with the exception pending, and so without a call of stream_close().
                vm.pending().park(thrown.exception());
                if (!staysListed) {
                    // compile_filename lists only a file that has compiled.
                    vm.heap().release(includedFiles.remove(path));
                }
            }
        }
        if (code == null) {
            throw new PhpThrow(vm.pending().take());
        }
        return run(code, from);
    }

    /** Compiles code whose memory counts, unlike that of the main script and of cells. */
    private FunctionCode load(String source, String name, Form form) {
        CodeMemory memory = vm.heap().code();
        memory.setEngineStrings(this::isBuiltinName);
        try (CodeMemory.Blocks whileCompiling = memory.newBlocks()) {
            whileCompiling.addString(source.length());
            return compile(compiler, source, name, form, whileCompiling);
        }
    }

    private boolean isBuiltinName(String text) {
        for (Symbol.Kind kind : Symbol.Kind.values()) {
            if (vm.builtins().has(Symbol.of(kind, text))) {
                return true;
            }
        }
        return false;
    }

    /** A silent {@code include_once} for a builtin, in the scope of the code that called it. */
    public boolean includeIfFound(String name) {
        Frame from = vm.stack().userFrame();
        if (from == null
                || name.isEmpty()
                || !new IncludedFile(
                                vm,
                                Expr.IncludeKind.INCLUDE_ONCE,
                                name,
                                from.file().toString())
                        .exists()) {
            return false;
        }
        vm.heap().release(include(from, Expr.IncludeKind.INCLUDE_ONCE, name));
        return true;
    }

    /** With memory for its {@code tree}, the code is counted. */
    private FunctionCode compile(
            Compiler chosen, String source, String name, Form form, CodeMemory.@Nullable Blocks tree) {
        if (source.length() > IncludedFile.MAX_BYTES) {
            throw new FatalError(
                    "Source code of more than " + (IncludedFile.MAX_BYTES >> 20) + " MiB is not supported",
                    PhpString.permanent(name),
                    0);
        }
        // A cell is always let in, since it may be the one that frees memory.
        if (form != Form.CELL) {
            vm.heap().allocator().requireJavaRoom(source.length());
        }
        PhpString file = vm.heap().sourceName(name);
        if (form == Form.FILE && !includedFiles.containsKey(name)) {
            includedFiles.put(name, file.retain());
            if (tree == null) {
                // The main script's handle stays open.
                vm.records().keepFileName(file.retain());
            }
        }
        Supplier<FunctionCode> translation = () -> translate(chosen, source, file, form, tree);
        return transact(file, form == Form.FILE ? () -> vm.diagnostics().delayDuring(translation) : translation);
    }

    /** Takes over the file's name. In a notebook, what a failed translation has declared is taken back. */
    private FunctionCode transact(PhpString file, Supplier<FunctionCode> translation) {
        Compiling compiling = new Compiling(file, new ArrayDeque<>());
        compilations.push(compiling);
        FunctionCode code = null;
        try {
            code = translation.get();
            return code;
        } finally {
            if (code == null && vm.options().mode() == Vm.Mode.NOTEBOOK) {
                compiling.undo().forEach(Runnable::run);
                vm.code().compilingFailed();
            }
            compilations.pop();
            vm.heap().releaseTemporary(file);
            vm.code().forgetReplaced();
        }
    }

    private FunctionCode translate(
            Compiler chosen, String source, PhpString file, Form form, CodeMemory.@Nullable Blocks tree) {
        String name = file.toString();
        CodeMemory.Origin origin = tree == null ? CodeMemory.Origin.MAIN : CodeMemory.Origin.LOADED;
        try {
            return vm.heap().code().compiling(origin, () -> {
                Program program = Parser.parse(source, form.kind, new ParserProgress(vm.pending(), tree));
                report(program.warnings(), name);
                refuseMissingSyntax(program, name);
                return switch (form) {
                    case FILE -> chosen.compileFile(program, file);
                    case EVAL -> chosen.compileEval(program, file);
                    case CELL -> chosen.compileCell(program, file);
                };
            });
        } catch (SyntaxError error) {
            report(error.warnings(), name);
            throw refusal(error, name);
        } catch (CompileError error) {
            throw new FatalError(error.getMessage(), file, error.line());
        }
    }

    private void refuseMissingSyntax(Program program, String file) {
        Profile profile = vm.heap().profile();
        for (Map.Entry<Construct, Integer> use : program.constructs().entrySet()) {
            if (!profile.isIn(use.getKey().versions())) {
                String message =
                        "PHP " + profile.version() + " has no " + use.getKey().description();
                throw refusal("ParseError", message, file, use.getValue());
            }
        }
    }

    /** The exception that PHP throws for a file's syntax error. */
    public PhpThrow refusal(SyntaxError error, String file) {
        String className = error.kind() == SyntaxError.Kind.PARSE_ERROR ? "ParseError" : "CompileError";
        return refusal(className, error.getMessage(), file, error.line());
    }

    private PhpThrow refusal(String className, String message, String file, int line) {
        ThrowableObject thrown = ThrowableObject.create(vm, className, message, 0);
        thrown.locate(file, line);
        return new PhpThrow(thrown);
    }

    private void report(List<SyntaxWarning> warnings, String file) {
        for (SyntaxWarning warning : warnings) {
            vm.diagnostics().at(warning.message(), file, warning.line()).ifPresent(vm.diagnostics()::report);
        }
    }

    /** The code lets go of its literals as soon as it has ended. */
    private Value run(FunctionCode code, @Nullable Frame from) {
        PhpFunction script = PhpFunction.of(vm.code(), code, from == null ? null : from.function.scope());
        RunningScript entry = new RunningScript(code, vm.contexts().current());
        running.push(entry);
        Value result;
        try {
            settleDeclarations();
            vm.pending().check();
            vm.stack().checkNesting(vm);
            Frame frame = vm.stack().begin(script, 0);
            if (from != null) {
                frame.self = from.self;
                frame.calledClass = from.calledClass;
            }
            vm.symbolTables()
                    .attach(
                            frame,
                            from == null ? vm.globals() : vm.symbolTables().of(from));
            result = Invoker.run(frame);
            settleDeclarations();
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
            result = Tag.NULL;
        }
        running.remove(entry);
        script.freeStatics(vm.heap());
        code.release(vm.heap());
        return Invoker.unlessThrown(vm, result);
    }

    /** Lets what was declared again take full effect, unless a compilation may yet fail and take it back. */
    public void settleDeclarations() {
        if (vm.options().mode() != Vm.Mode.NOTEBOOK || isCompiling() || settling) {
            return;
        }
        settling = true;
        try {
            vm.functions().dropReplacedStatics();
            vm.classes().redeclarations().settle();
        } finally {
            settling = false;
        }
    }

    /** Lets go of scripts that were cut short. Their static variables have been swept already. */
    public void abandon() {
        for (RunningScript script : List.copyOf(running)) {
            if (script.context.status() != ExecutionContext.Status.SUSPENDED) {
                running.remove(script);
                script.code.release(vm.heap());
            }
        }
    }
}
