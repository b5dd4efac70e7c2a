package zvalbook.vm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.audit.HeapAudit;
import zvalbook.heap.audit.Recovery;
import zvalbook.operators.Host;
import zvalbook.profile.Behaviour;
import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Profile;
import zvalbook.profile.Severity;
import zvalbook.vm.errors.Diagnostics;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.load.CodeRegistry;
import zvalbook.vm.load.CompiledCell;
import zvalbook.vm.load.Constants;
import zvalbook.vm.load.Functions;
import zvalbook.vm.load.Scripts;
import zvalbook.vm.runtime.bind.BuiltinIndex;
import zvalbook.vm.runtime.bind.Builtins;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.Classes;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.ContextSwitcher;
import zvalbook.vm.runtime.frames.DroppedCounts;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.SymbolTables;
import zvalbook.vm.runtime.objects.Generator;
import zvalbook.vm.runtime.objects.Guards;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.StandardHandlers;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** One PHP process: a heap, a stack, and everything declared so far. One thread at a time runs it; see {@link VmThread}. */
public final class Vm implements Host {
    /** How code reaches the VM, which decides how lenient it is and where diagnostics go. */
    public enum Mode {
        /** One file, as php-cli runs it. */
        SCRIPT,
        /** One piece after another, each exactly as {@code eval} would run it. */
        CELLS,
        /** As CELLS, but a later cell may declare a name again, and diagnostics stay apart from the output. */
        NOTEBOOK
    }

    /** With {@code audit}, the VM keeps the records that {@link Vm#audit} needs. {@code argv} is in Latin-1. */
    public record Options(Profile profile, Mode mode, boolean audit, TierPolicy tier, List<String> argv) {
        public Options(Profile profile, Mode mode, boolean audit, List<String> argv) {
            this(profile, mode, audit, TierPolicy.HOT, argv);
        }
    }

    /** A borrowed value that outlives every call, labelled as PHP code would name it, and the file that declares it. */
    public record Static(Kind kind, String label, Value value, PhpString file) {
        /** What it was declared as. */
        public enum Kind {
            PROPERTY,
            VARIABLE,
            CONSTANT
        }
    }

    private final Options options;
    private final Console console;
    private final Heap heap;
    private final @Nullable HeapAudit audit;
    private final Builtins builtins;
    private final Settings settings = new Settings();
    private final Pending pending;
    private final Engine engine;
    private final CallStack stack;
    private final ContextSwitcher contexts;
    private final SymbolTables symbolTables;
    private final EngineRecords records;
    private final Output output;
    private final Diagnostics diagnostics;
    private final CodeRegistry code;
    private final Functions functions;
    private final Classes classes;
    private final Constants constants;
    private final Scripts scripts;
    private final Guards guards = new Guards();
    private final Map<Class<?>, Object> libraryStates = new LinkedHashMap<>();
    private @Nullable ProcessFiles files;
    private int exitStatus;
    private Witness witness = Witness.NONE;
    private boolean recoveryUnfinished;

    public Vm(Options options, Console console, BuiltinIndex index, Engine engine) {
        this.options = options;
        this.console = console;
        heap = new Heap(options.profile());
        audit = options.audit() ? HeapAudit.watch(heap) : null;
        builtins = new Builtins(this, index);
        pending = new Pending(heap);
        this.engine = engine;
        stack = new CallStack(heap);
        contexts = new ContextSwitcher(this);
        symbolTables = new SymbolTables(heap);
        records = new EngineRecords(heap);
        output = new Output(console, records, stack, options.mode() == Mode.NOTEBOOK);
        diagnostics = new Diagnostics(this);
        code = new CodeRegistry(this);
        functions = new Functions(this);
        classes = new Classes(this);
        constants = new Constants(this);
        scripts = new Scripts(this);
        heap.collector().watch(stack);
        Superglobals.define(this);
    }

    /** Runs a file to its end, shutdown functions and destructors included, and returns the exit status. */
    public int runScript(String source, String path) {
        return new TopLevel(this).runScript(source, path);
    }

    int exitStatus() {
        return exitStatus;
    }

    /** EG(exit_status). It holds even if the script goes on, as it does after an exit in a fiber that is destroyed. */
    public void setExitStatus(int status) {
        exitStatus = status;
    }

    /** Runs one cell, given in Latin-1. {@code result} borrows the value of a last expression without a semicolon. */
    public Outcome runCell(String source, String name, Consumer<Value> result) {
        return new TopLevel(this).runCell(source, name, result);
    }

    /**
     * Ends a VM that has run cells as PHP ends a script. After an interrupt, {@code goesOn} is told where it struck, and
     * says whether to go on with the next shutdown function or destructor, or to leave out the rest of that kind.
     */
    public void end(Predicate<Outcome.Interrupted> goesOn) {
        new TopLevel(this).end(goesOn);
    }

    /** Compiles a cell as another VM would, and runs nothing. That VM stays as it was; this one is good for no more. */
    public Outcome compileCellOf(Vm real, String source, String name, Consumer<CompiledCell> reader) {
        return new TopLevel(this).asCell(() -> scripts.compileCellOf(real, source, name, reader));
    }

    /** Runs work on this VM as a cell of its own, such as {@link Scripts#runTree}. */
    public Outcome asCell(Runnable work) {
        code.beginCell();
        return new TopLevel(this).asCell(work);
    }

    /** Asks the running cell to stop. The only method that another thread may call. */
    public void interrupt() {
        pending.requestInterrupt();
    }

    /** Ends the cell here if it has been interrupted. Long builtins call this now and then. */
    @Override
    public void pollInterrupt() {
        pending.pollInterrupt();
    }

    /** Recounts every block between cells, if the options asked for it, and throws {@link VmFault} on a mismatch. */
    public void audit() {
        List<String> findings =
                audit == null ? List.of() : audit.check(this::listRoots, !contexts.isAnySuspendedInJava());
        if (!findings.isEmpty()) {
            throw new VmFault("the heap audit failed: " + String.join("; ", findings));
        }
    }

    /** Drops whatever was running, keeps the globals, and makes every count true again. Runs no PHP code. */
    public void recover() {
        heap.allocator().withoutLimit(this::dropRunningCode);
    }

    private void dropRunningCode() {
        List<Frame> abandoned = contexts.abandon();
        abandoned.forEach(symbolTables::abandon);
        recoveryUnfinished = contexts.isAnySuspendedInJava();
        List<Block> dropped = recoveryUnfinished ? DroppedCounts.of(abandoned, pending.exception()) : List.of();
        pending.reset();
        diagnostics.reset();
        Generator.abandon(abandoned);
        if (recoveryUnfinished) {
            Recovery.releaseDropped(heap, this::listRoots, dropped);
        } else {
            guards.reset();
            classes.reset();
            Predicate<Block> isKept = Recovery.run(heap, this::listRoots, audit);
            for (LibraryState state : activeStates()) {
                state.recovered(isKept);
            }
        }
        scripts.abandon();
    }

    /** With nothing running: does what a recovery had to leave undone for a suspended fiber, once that has moved on. */
    void finishRecovery() {
        if (recoveryUnfinished && !contexts.isAnySuspendedInJava()) {
            recover();
        }
    }

    /** Closes its files, ends the threads of its fibers, and runs no PHP code. The VM is good for no more. */
    public void close() {
        for (LibraryState state : activeStates()) {
            state.close();
        }
        contexts.endThreads();
    }

    /** Names everything that the VM itself holds. */
    public void listRoots(Edges edges) {
        RootGroup.of(this).forEach(group -> group.listing().accept(edges));
    }

    /** The static properties, static variables and constants of the user's code that have a value now. */
    public List<Static> statics() {
        List<Static> statics = new ArrayList<>();
        classes.listStatics(statics);
        functions.listStatics(statics);
        constants.listStatics(statics);
        return statics;
    }

    /** What a library topic keeps for this VM, made on first use. See {@link LibraryState}. */
    public <T> T state(Class<T> type, Supplier<T> initial) {
        Object state = libraryStates.get(type);
        if (state == null) {
            state = initial.get();
            libraryStates.put(type, state);
        }
        return type.cast(state);
    }

    /** As {@link #state}, for a reader that must not make it. */
    public <T> Optional<T> stateIfUsed(Class<T> type) {
        return Optional.ofNullable(type.cast(libraryStates.get(type)));
    }

    List<LibraryState> activeStates() {
        List<LibraryState> states = new ArrayList<>();
        for (Object state : libraryStates.values()) {
            if (state instanceof LibraryState active) {
                states.add(active);
            }
        }
        return states;
    }

    /** Calls a method whatever its visibility. Arguments are borrowed, and the result is owned. */
    public Value callMethod(PhpObject object, String name, Value... arguments) {
        PhpFunction method = PhpClass.of(object).method(name);
        if (method == null) {
            throw error("Call to undefined method " + object.layout().displayName() + "::" + name + "()");
        }
        return Callback.ofMethod(this, method, object).call(arguments);
    }

    public boolean instanceOf(Value value, String className) {
        return value instanceof PhpObject object && classes.isInstance(object, className);
    }

    /** A new object of a builtin class, with its default properties and without a call to its constructor. */
    public PhpObject newObject(String className) {
        return classes.require(className).instantiate();
    }

    @Override
    public void report(Severity severity, String message) {
        diagnostics.report(severity, message);
    }

    @Override
    public PhpThrow error(String className, String message) {
        return error(className, message, 0);
    }

    @Override
    public PhpThrow error(PhpMessage<ErrorClass> message) {
        PhpMessage.Wording<ErrorClass> wording = message.in(heap.profile()).orElseThrow();
        return error(wording.kind().className(), wording.text(), 0);
    }

    @Override
    public PhpThrow error(String message) {
        return error("Error", message);
    }

    public PhpThrow error(String className, String message, long errorCode) {

        witness.threw(className, message);
        // Where a warning comes before an error, an exception from its handler takes the error's place.
        return new PhpThrow(
                diagnostics.handlerHasThrown()
                        ? pending.take()
                        : ThrowableObject.create(this, className, message, errorCode));
    }

    /**
     * Objects to the arguments of a builtin function. This throws, unless the profile only warns: then the function
     * must do nothing, and return null.
     */
    public void refuseArguments(PhpMessage<ErrorClass> message, boolean strict) {
        if (strict || !has(Behaviour.WRONG_ARGUMENTS_WARN)) {
            throw error(message);
        }
        warning(message.in(heap.profile()).orElseThrow().text());
    }

    /** A fatal error at the running line, for the caller to throw. */
    public FatalError fatal(String message) {
        return new FatalError(diagnostics.here(Severity.ERROR, message));
    }

    @Override
    public ObjectHandlers handlersOf(PhpObject object) {
        return object.hasStandardHandlers() ? new StandardHandlers(this, object) : (ObjectHandlers) object.handlers();
    }

    @Override
    public int precision() {
        return settings.precision();
    }

    @Override
    public Heap heap() {
        return heap;
    }

    /** The global variables by name. While code runs, some elements are links to its frame. */
    public PhpArray globals() {
        return symbolTables.globals();
    }

    public Options options() {
        return options;
    }

    public Console console() {
        return console;
    }

    public Builtins builtins() {
        return builtins;
    }

    public Settings settings() {
        return settings;
    }

    public ProcessFiles files() {
        if (files == null) {
            files = new ProcessFiles(this);
        }
        return files;
    }

    public Witness witness() {
        return witness;
    }

    /** Before any code has run. */
    public void setWitness(Witness newWitness) {
        witness = newWitness;
    }

    public Pending pending() {
        return pending;
    }

    public Engine engine() {
        return engine;
    }

    public CallStack stack() {
        return stack;
    }

    public ContextSwitcher contexts() {
        return contexts;
    }

    public SymbolTables symbolTables() {
        return symbolTables;
    }

    public EngineRecords records() {
        return records;
    }

    public Output output() {
        return output;
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }

    public CodeRegistry code() {
        return code;
    }

    public Functions functions() {
        return functions;
    }

    public Classes classes() {
        return classes;
    }

    public Constants constants() {
        return constants;
    }

    public Scripts scripts() {
        return scripts;
    }

    public Guards guards() {
        return guards;
    }
}
