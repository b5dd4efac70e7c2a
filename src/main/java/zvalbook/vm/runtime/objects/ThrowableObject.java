package zvalbook.vm.runtime.objects;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.operators.Conversion;
import zvalbook.profile.Severity;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Backtrace;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.TraceText;
import zvalbook.vm.runtime.types.Assignment;

/** What Exception and Error have in common, which is everything but their names. */
public abstract class ThrowableObject extends BuiltinObject {
    private static final String NEXT = "\n\nNext ";
    static final int MESSAGE = 0;
    static final int TEXT = 1;
    static final int CODE = 2;
    static final int FILE = 3;
    static final int LINE = 4;
    public static final int TRACE = 5;
    static final int PREVIOUS = 6;

    ThrowableObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned exception of a builtin class, as the engine makes one: without a call to its constructor. */
    public static ThrowableObject create(Vm vm, String className, String message, long code) {
        // zend_throw_error formats the message in a buffer, and copies it before it makes the object.
        try (Scratch buffer = vm.heap().scratch()) {
            buffer.resize(PhpString.builderBytesFor(message.length()));
            PhpString text = vm.heap().newString(message);
            ThrowableObject thrown = (ThrowableObject) vm.newObject(className);
            thrown.replace(MESSAGE, text);
            thrown.replace(CODE, PhpInt.of(code));
            return thrown;
        }
    }

    /** {@code zend_default_exception_new}: the file, line and trace are those of {@code new}, not of {@code throw}. */
    @Override
    public void created() {
        replace(TRACE, Backtrace.capture(vm.heap(), vm.stack(), Backtrace.Options.forException(vm.settings())));
        Frame running = vm.stack().blamedFrame();
        locate(running == null ? "[no active file]" : running.file().toString(), running == null ? 0 : running.line());
    }

    public void locate(String file, int line) {
        write(FILE, vm.heap().newString(file));
        write(LINE, PhpInt.of(line));
    }

    /** {@code zend_exception_set_previous}: appends an owned exception to the chain, unless the chains already meet. */
    public void chain(PhpObject earlier) {
        if (this instanceof GracefulExit || earlier instanceof GracefulExit) {
            vm.heap().release(earlier);
            return;
        }
        List<ThrowableObject> own = withPrevious();
        Set<ThrowableObject> theirs = new HashSet<>(((ThrowableObject) earlier).withPrevious());
        if (Collections.disjoint(theirs, own)) {
            own.get(own.size() - 1).replace(PREVIOUS, earlier);
        } else {
            vm.heap().release(earlier);
        }
    }

    private List<ThrowableObject> withPrevious() {
        Set<ThrowableObject> chain = new LinkedHashSet<>();
        Value next = this;
        while (next instanceof ThrowableObject thrown && chain.add(thrown)) {
            next = thrown.field(PREVIOUS);
        }
        return new ArrayList<>(chain);
    }

    /** Describes it and its previous exceptions, without running user code. */
    public Outcome.Uncaught describe() {
        List<ThrowableObject> chain = withPrevious();
        Outcome.Uncaught described = null;
        for (int i = chain.size() - 1; i >= 0; i--) {
            ThrowableObject each = chain.get(i);
            described = new Outcome.Uncaught(
                    each.layout().displayName(),
                    each.text(MESSAGE),
                    each.text(FILE),
                    each.line(),
                    each.traceText(),
                    described);
        }
        return described;
    }

    /** The fatal error with which it ends a script. */
    public Diagnostic uncaught() {
        String className = layout().displayName();
        if (className.equals("ParseError") || className.equals("CompileError")) {
            return new Diagnostic(
                    className.equals("ParseError") ? Severity.PARSE : Severity.COMPILE_ERROR,
                    text(MESSAGE),
                    text(FILE),
                    line());
        }
        PhpString text = castToString();
        String message = "Uncaught " + text + "\n  thrown";
        vm.heap().release(text);
        String file = readText(FILE, PropertyAccess.Mode.QUIET);
        return new Diagnostic(
                Severity.ERROR, message, file.isEmpty() ? "Unknown" : file, (int) readLine(PropertyAccess.Mode.QUIET));
    }

    @Builtin("private function __clone(): void")
    void refuseClone() {
        throw vm.error("Exception", "Cannot clone object using __clone()");
    }

    @Builtin("public function __construct(string $message = \"\", int $code = 0, ?Throwable $previous = null)")
    void construct(Call call, PhpString message, long code, @Nullable PhpObject previous) {
        if (call.argumentCount() > 0) {
            write(MESSAGE, message.retain());
        }
        if (code != 0) {
            write(CODE, PhpInt.of(code));
        }
        if (previous != null) {
            write(PREVIOUS, previous.retain());
        }
    }

    @Builtin("#[Tentative] public function __wakeup(): void")
    void wakeUp() {
        if (field(MESSAGE) != Tag.NULL && !(field(MESSAGE) instanceof PhpString)) {
            replace(MESSAGE, PhpString.EMPTY);
        }
        if (field(CODE) != Tag.NULL && !(field(CODE) instanceof PhpInt)) {
            replace(CODE, PhpInt.of(0));
        }
    }

    @Builtin("final public function getMessage(): string")
    PhpString getMessage() {
        return readString(MESSAGE, PropertyAccess.Mode.READ);
    }

    @Builtin("final public function getCode()")
    Value getCode() {
        return read(CODE, PropertyAccess.Mode.READ);
    }

    @Builtin("final public function getFile(): string")
    PhpString getFile() {
        return readString(FILE, PropertyAccess.Mode.READ);
    }

    @Builtin("final public function getLine(): int")
    long getLine() {
        return readLine(PropertyAccess.Mode.READ);
    }

    private int line() {
        return field(LINE) instanceof PhpInt line ? (int) line.value() : 0;
    }

    @Builtin("final public function getTrace(): array")
    Value getTrace() {
        return field(TRACE).retain();
    }

    @Builtin("final public function getPrevious(): ?Throwable")
    Value getPrevious() {
        return field(PREVIOUS).retain();
    }

    /** {@code zend_trace_to_string} returns its smart_str untrimmed, so the string keeps the spare room. */
    @Builtin("final public function getTraceAsString(): string")
    PhpString getTraceAsString() {
        byte[] text = traceText().getBytes(StandardCharsets.ISO_8859_1);
        PhpString string = vm.heap().allocateString(text.length, PhpString.builderBytesFor(text.length));
        System.arraycopy(text, 0, string.bytes(), 0, text.length);
        return string;
    }

    String traceText() {
        return new TraceText(vm.heap(), vm.settings())
                .of(field(TRACE) instanceof PhpArray trace ? trace : PhpArray.EMPTY, true);
    }

    /** The object keeps the text in a private property. */
    @Builtin("public function __toString(): string")
    PhpString toText() {
        Deque<String> parts = new ArrayDeque<>();
        long length = -NEXT.length();
        Scratch textSoFar = vm.heap().scratch();
        // For each exception the engine builds the trace, and then prints the whole text so far into a new string.
        try (Scratch traceBlock = vm.heap().scratch()) {
            for (ThrowableObject each : withPrevious()) {
                String place =
                        each.headline() + " in " + each.readText(FILE, PropertyAccess.Mode.READ) + ":" + each.getLine();
                String trace = each.traceText();
                parts.push(place + "\nStack trace:\n" + trace);
                length += NEXT.length() + parts.peek().length();
                traceBlock.resize(PhpString.builderBytesFor(trace.length()));
                Scratch longer =
                        vm.heap().scratch(PhpString.builderBytesFor(length)).resize(PhpString.bytesFor(length));
                textSoFar.close();
                textSoFar = longer;
            }
        } finally {
            textSoFar.close();
        }
        PhpString result = vm.heap().newString(String.join(NEXT, parts));
        replace(TEXT, result.retain());
        return result;
    }

    private String headline() {
        String message = readText(MESSAGE, PropertyAccess.Mode.READ);
        String className = layout().displayName();
        boolean namesTheCall = (className.equals("TypeError") || className.equals("ArgumentCountError"))
                && message.contains(", called in ");
        return message.isEmpty() ? className : className + ": " + message + (namesTheCall ? " and defined" : "");
    }

    private String text(int slot) {
        return field(slot) instanceof PhpString || field(slot) instanceof PhpInt
                ? field(slot).toString()
                : "";
    }

    /** A protected property's owned value, through a subclass's hook or __get. An exception from those is parked. */
    final Value read(int slot, PropertyAccess.Mode mode) {
        if (rawAt(slot) != null && !PhpClass.of(this).hasHooks()) {
            return field(slot).retain();
        }
        return vm.pending().attempt(() -> access(slot).read(mode), Tag.NULL);
    }

    private PhpString readString(int slot, PropertyAccess.Mode mode) {
        Value value = read(slot, mode);
        try {
            return Conversion.toString(vm, value);
        } finally {
            vm.heap().releaseTemporary(value);
        }
    }

    private String readText(int slot, PropertyAccess.Mode mode) {
        PhpString string = readString(slot, mode);
        String text = string.toString();
        vm.heap().releaseTemporary(string);
        return text;
    }

    private long readLine(PropertyAccess.Mode mode) {
        return read(LINE, mode) instanceof PhpInt line ? line.value() : 0;
    }

    /** Stores an owned value, through a subclass's hook. Once a hook has thrown, the later writes do nothing. */
    final void write(int slot, Value owned) {
        if (!PhpClass.of(this).hasHooks()) {
            replace(slot, owned);
            return;
        }
        vm.pending().attempt(() -> {
            vm.pending().check();
            access(slot).write(owned, false, false);
        });
        vm.heap().releaseTemporary(owned);
    }

    private PropertyAccess access(int slot) {
        PropertyInfo property = PhpClass.of(this).propertyAt(slot);
        return new PropertyAccess(vm, this, property.name(), property.owner());
    }

    final Value field(int slot) {
        return rawAt(slot) == null ? Tag.NULL : valueAt(slot).deref();
    }

    final void replace(int slot, Value owned) {
        Assignment.store(vm, placeAt(slot), owned, false);
    }
}
