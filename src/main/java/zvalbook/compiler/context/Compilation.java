package zvalbook.compiler.context;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Expr;

/**
 * One run of the compiler over one source. It holds a count on every value and function made on the way, and the
 * finished code takes counts of its own. So the rest of the compiler only borrows, and an error leaks nothing.
 */
public final class Compilation {
    /** What is being compiled. */
    public enum Purpose {
        FILE,
        EVAL,
        CELL,
        STUB,
        /** A function of an earlier cell, once more, because something that it relied on was declared anew. */
        REPEAT,
        /** A class of an earlier cell, once more, because something that it is built from was edited. */
        DEPENDANT
    }

    public final Environment environment;
    public final Heap heap;
    public final PhpString file;
    public final Purpose purpose;
    public final KnownDeclarations known;
    public final Evaluator evaluator;

    /** The line that instructions and errors get. As in the engine, it is that of the node visited last. */
    public int line;

    public boolean strictTypes;
    public NameScope names = NameScope.GLOBAL;
    /** The imports made outside any namespace, which later cells inherit. */
    public NameScope globalImports = NameScope.GLOBAL;
    /** The names declared since the namespace began, which an import may not shadow. */
    public final Set<Symbol> declared = new HashSet<>();
    /** The aliases imported since the namespace began. Those from earlier cells are not, so they can be replaced. */
    public final Set<Symbol> imported = new HashSet<>();
    /** Where {@code __halt_compiler()} ends the code, or -1. */
    public int haltOffset = -1;

    private boolean fileNameCounted;
    private final IdentityHashMap<Scope, PhpString> functionNames = new IdentityHashMap<>();
    private final IdentityHashMap<Expr.ClosureUse, PhpString> capturedNames = new IdentityHashMap<>();
    private final IdentityHashMap<Object, CodeString> writtenStrings = new IdentityHashMap<>();
    private final IdentityHashMap<Expr, Initializer> foldedArguments = new IdentityHashMap<>();
    private final List<Value> values = new ArrayList<>();
    private final List<FunctionCode> functions = new ArrayList<>();

    public Compilation(Environment environment, PhpString file, Purpose purpose) {
        this.environment = environment;
        this.heap = environment.heap();
        this.file = file;
        this.purpose = purpose;
        this.known = new KnownDeclarations(environment, purpose);
        this.evaluator = new Evaluator(this);
    }

    /** For code that was compiled before. The string that named its file then may have been freed since. */
    public static Compilation again(Environment environment, PhpString file, Purpose purpose) {
        Compilation source = new Compilation(environment, environment.heap().sourceName(file.toString()), purpose);
        source.keep(source.file);
        return source;
    }

    /** The text of a node of the tree, as one string for all the declarations that are compiled from that node. */
    public CodeString stringOf(Object node, @Nullable String text) {
        return writtenStrings.computeIfAbsent(node, unused -> new CodeString(text));
    }

    /** As {@link #stringOf}, for an expression. The engine folds one in the tree itself, and so only once. */
    public Initializer valueOf(Expr node, Initializer compiled) {
        return compiled instanceof Initializer.Literal
                ? foldedArguments.computeIfAbsent(node, unused -> compiled)
                : compiled;
    }

    public boolean isStub() {
        return purpose == Purpose.STUB;
    }

    /** Whether what it declares and relies on may be declared again, as in a notebook. */
    public boolean mayBeDeclaredAgain() {
        return !isStub() && environment.allowsRedeclaring();
    }

    /** Whether the memory of this code is counted. */
    public boolean isCounted() {
        return heap.code().origin() == CodeMemory.Origin.LOADED;
    }

    /** The file's name lasts as long as what is declared in it, so the first declaration pays for it. */
    public void countFileName(CodeMemory.Blocks declaration) {
        if (!fileNameCounted) {
            fileNameCounted = true;
            declaration.addString(file.length());
        }
    }

    /** Whether the user has seen this code compiled before, with its warnings. */
    private boolean isSecondTime() {
        return purpose == Purpose.REPEAT || purpose == Purpose.DEPENDANT;
    }

    /** A repeat is never cut short, since the code that it mends must not run as it is. */
    public void pollInterrupt() {
        if (purpose != Purpose.REPEAT && !isStub()) {
            environment.pollInterrupt();
        }
    }

    /** {@code __DIR__}. A name without a directory, such as a cell's, is in the working directory. */
    public String directory() {
        String path = file.toString();
        int slash = path.lastIndexOf('/');
        return slash < 0 ? environment.workingDirectory() : path.substring(0, Math.max(slash, 1));
    }

    /** Takes an owned value and lends it out until the compilation ends. */
    public <V extends Value> V keep(V owned) {
        if (owned.isCounted()) {
            values.add(owned);
        }
        return owned;
    }

    public FunctionCode keep(FunctionCode owned) {
        if (!isStub()) {
            functions.add(owned);
        }
        return owned;
    }

    public void close() {
        for (Value value : values) {
            heap.releaseTemporary(value);
        }
        for (FunctionCode function : functions) {
            function.release(heap);
        }
    }

    /** The name of a function, borrowed. It is one counted string, which {@code __FUNCTION__} in an array shares. */
    public PhpString nameOf(Scope function) {
        PhpString name = functionNames.get(function);
        if (name == null) {
            name = isStub() ? heap.intern(function.function()) : keep(heap.functionName(function.function()));
            functionNames.put(function, name);
        }
        return name;
    }

    /** The name of a variable that an arrow function captures, borrowed. The engine takes it before it is interned. */
    public PhpString nameOf(Expr.ClosureUse implicitCapture) {
        return capturedNames.computeIfAbsent(implicitCapture, capture -> keep(heap.functionName(capture.name())));
    }

    public CompileError error(String message) {
        return new CompileError(message, line);
    }

    public void report(Severity severity, String message) {
        if (!isSecondTime() && !isStub()) {
            environment.report(severity, message, file, line);
        }
    }

    public void report(PhpMessage<Severity> message) {
        message.in(heap.profile()).ifPresent(wording -> report(wording.kind(), wording.text()));
    }

    /** Notes a declaration in the current namespace. Returns false if an import has taken its name. */
    public boolean claim(Symbol.Kind kind, String shortName) {
        Symbol symbol = Symbol.of(kind, names.qualify(shortName));
        Symbol alias = Symbol.of(kind, shortName);
        declared.add(symbol);
        known.expect(symbol);
        String target = names.imported(alias);
        if (target == null || Symbol.of(kind, target).equals(symbol)) {
            return true;
        }
        if (imported.contains(alias)) {
            return false;
        }
        names = names.withoutImport(alias);
        globalImports = globalImports.withoutImport(alias);
        return true;
    }
}
