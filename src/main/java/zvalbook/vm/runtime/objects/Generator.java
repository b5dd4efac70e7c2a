package zvalbook.vm.runtime.objects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.ExecutionContext;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A parked frame. Its bytes move from the stack to the heap when the generator is made, and each resumption puts it on
 * top of the stack again until it yields. With {@code yield from}, generators form a chain, of which the innermost runs.
 */
@BuiltinClass("#[NotSerializable] final class Generator implements Iterator {}")
public final class Generator extends BuiltinObject {
    private static final PhpString VALUE = PhpString.permanent("yielded value");
    private static final PhpString KEY = PhpString.permanent("yielded key");
    private static final PhpString RESULT = PhpString.permanent("return value");
    private static final PhpString SOURCE = PhpString.permanent("yield from");
    private static final PhpString CLOSURE = PhpString.permanent("function");

    /** Null once it has finished. */
    private @Nullable Frame frame;

    private PhpFunction function;
    private int frameAddress = Allocator.NOWHERE;
    private @Nullable Value value;
    private @Nullable Value key;
    private @Nullable Value result;
    /** The closure that it ran, which it keeps after it has finished. */
    private @Nullable PhpObject closure;

    private long largestIndex = -1;

    /** The operand of its running {@code yield from}: an array, an ObjectIterator or a generator. */
    private @Nullable Value source;

    private int sourcePosition;

    /** The chain from this generator inwards, cached so that each step need not walk it. */
    private @Nullable List<Generator> chain;

    /** While it runs, the generator that the script resumed, which is the outer end of its chain. */
    private @Nullable Generator driver;

    /** Where it runs, or ran last. */
    private @Nullable ExecutionContext context;

    /** ZEND_GENERATOR_DO_INIT: when it is next resumed, a source that has a value already is not advanced. */
    private boolean justDelegated;

    private boolean atFirstYield;
    private boolean closing;

    Generator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** {@code ZEND_GENERATOR_CREATE}: takes over the running frame, and pops it. */
    public static Generator park(Frame frame) {
        Vm vm = frame.vm;
        Generator generator = new Generator(vm, vm.classes().require("Generator"));
        generator.frameAddress = vm.heap().allocator().allocate(frame.routine.frameBytes(frame.argumentCount));
        if (frame.self != null && frame.closure == null && !frame.has(Frame.OWNS_THIS)) {
            frame.flags |= Frame.OWNS_THIS;
            frame.self.retain();
        }
        generator.frame = frame;
        generator.function = frame.function;
        frame.generator = generator;
        frame.flags |= Frame.ENTRY;
        vm.stack().top = frame.caller;
        vm.stack().vacate(frame);
        return generator;
    }

    /** Ends the generators that a fatal error has cut short. What their frames held is swept afterwards. */
    public static void abandon(List<Frame> frames) {
        for (Frame running : frames) {
            if (running.generator != null) {
                running.generator.frame = null;
                running.generator.source = null;
                running.generator.driver = null;
            }
        }
    }

    /** Adds the frames that wait in {@code yield from} for this running generator, from the inside out. */
    public void listDelegatingFrames(List<Frame> frames) {
        for (int i = driver == null || driver == this ? -1 : driver.chain.lastIndexOf(this) - 1; i >= 0; i--) {
            frames.add(driver.chain.get(i).frame);
        }
    }

    /** Its frame and those of the generators that it waits for, from the inside out. */
    public List<Frame> delegatingFrames() {
        List<Frame> frames = new ArrayList<>();
        for (Value link = this; link instanceof Generator each && each.frame != null; link = each.source) {
            frames.add(each.frame);
        }
        Collections.reverse(frames);
        return frames;
    }

    /** Null once it has finished. */
    public @Nullable Frame frame() {
        return frame;
    }

    public PhpFunction function() {
        return function;
    }

    /** The closure whose code it runs, if it is one's. */
    public @Nullable Closure closure() {
        return (Closure) (frame == null ? closure : frame.closure);
    }

    public boolean isRunning() {
        return driver != null;
    }

    /** Whether it is running its finally blocks because it is being destroyed. */
    public boolean isClosing() {
        return closing;
    }

    /** Whether it waits for another generator. */
    public boolean isDelegating() {
        return source instanceof Generator;
    }

    public boolean isFinished() {
        return frame == null;
    }

    /** Whether dropping it now may run a finally block. */
    public boolean mayRunFinally() {
        return frame != null && frame.routine.hasFinally;
    }

    /** Whether one of a generator's edges is still there after its destructor has closed the frame. */
    public static boolean outlivesFrame(Edges.Kind kind, @Nullable PhpString name) {
        return kind == Edges.Kind.INTERNAL && !SOURCE.equals(name);
    }

    /** Lets go of what it yielded last. */
    public void forgetYielded() {
        Value oldValue = value;
        Value oldKey = key;
        value = null;
        key = null;
        vm.heap().release(oldValue);
        vm.heap().release(oldKey);
    }

    /** Takes an owned value, and an owned key or none. */
    public void yielded(Value newValue, @Nullable Value newKey) {
        value = newValue;
        key = newKey != null ? newKey : PhpInt.of(largestIndex + 1);
        if (key instanceof PhpInt index && index.value() > largestIndex) {
            largestIndex = index.value();
        }
    }

    /** Starts a {@code yield from} on an owned array, rewound ObjectIterator or unfinished generator. */
    public void drawFrom(Value owned) {
        source = owned;
        sourcePosition = 0;
        justDelegated |= owned instanceof Generator;
    }

    /** Pops the running frame for good, with an owned result unless an exception has ended it. */
    public void finish(@Nullable Value owned) {
        result = owned;
        Frame below = frame.caller;
        // The destructors of its variables still see the generators that wait for it.
        Generator waiting =
                driver == null || driver == this ? null : driver.chain.get(driver.chain.lastIndexOf(this) - 1);
        if (waiting != null) {
            waiting.frame.standOn(below);
            waiting.driver = driver;
            waiting.context = context;
        }
        vm.stack().top = waiting == null ? below : waiting.frame;
        close();
        if (waiting != null) {
            waiting.driver = null;
        }
        vm.stack().top = below;
    }

    private void close() {
        Frame ended = frame;
        if (ended == null) {
            return;
        }
        frame = null;
        closure = ended.closure;
        ended.closure = null;
        reservePendingCalls(ended.pendingCall);
        Leaving.releaseContents(ended);
        Leaving.discardPendingCalls(ended);
        Leaving.releaseTemporaries(ended, ended.routine.variableCount);
        vm.heap().allocator().free(frameAddress);
        ended.generator = null;
        ended.routine.recycle(ended);
    }

    /** {@code zend_generator_get_current}: the generator to run. One whose source has finished gets its result first. */
    public Generator innermost() {
        if (!(source instanceof Generator)) {
            return this;
        }
        if (chain == null) {
            chain = new ArrayList<>(List.of(this));
        }
        while (true) {
            Generator last = chain.get(chain.size() - 1);
            if (last.frame == null && last != this) {
                chain.remove(chain.size() - 1);
            } else if (!(last.source instanceof Generator inner)) {
                return last;
            } else if (inner.frame != null) {
                chain.add(inner);
            } else if (last.collect(inner)) {
                return last;
            } else {
                run(last);
                return innermost();
            }
        }
    }

    /** Returns false, with an exception pending, if the inner generator has ended without a result. */
    private boolean collect(Generator inner) {
        boolean aborted = inner.result == null && vm.pending().exception() == null;
        if (aborted) {
            frame.standOn(vm.stack().top);
            vm.stack().top = frame;
            vm.pending()
                    .park(ThrowableObject.create(
                            vm,
                            "ClosedGeneratorException",
                            "Generator yielded from aborted, no return value available",
                            0));
            vm.stack().top = frame.caller;
        } else if (inner.result != null) {
            Value old = value;
            value = inner.value == null ? null : inner.value.retain();
            vm.heap().release(old);
            frame.setResult(frame.instruction(), inner.result.retain());
        }
        dropSource();
        return !aborted;
    }

    private void dropSource() {
        Value old = source;
        source = null;
        vm.heap().release(old);
    }

    void resume() {
        run(innermost());
    }

    /** {@code zend_generator_resume}: runs until one of the chain yields. A pending exception is thrown into the first. */
    private void run(Generator first) {
        atFirstYield = false;
        Generator next = first;
        while (next.frame != null) {
            if (next.driver != null) {
                throw vm.error("Cannot resume an already running generator");
            }
            if ((justDelegated && next.value != null && vm.pending().exception() == null) || next.step(this)) {
                break;
            }
            justDelegated &= vm.pending().exception() == null;
            next = innermost();
        }
        justDelegated = false;
        vm.pending().check();
    }

    /** Runs this generator's own frame. Returns whether it has a value to show. */
    private boolean step(Generator outermost) {
        CallStack stack = vm.stack();
        stack.checkNesting(vm);
        Frame own = frame;
        own.standOn(stack.top);
        stack.top = own;
        driver = outermost;
        context = vm.contexts().current();
        stack.nesting++;
        boolean drew = source != null && drawNext();
        if (!drew) {
            reservePendingCalls(own.pendingCall);
            own.vm.engine().resume(own);
        }
        stack.nesting--;
        driver = null;
        if (frame == null) {
            return false;
        }
        // A yield may stand among the arguments of a call, whose frame cannot stay on the stack meanwhile.
        for (Frame call = own.pendingCall; call != null && !drew; call = call.caller) {
            stack.vacate(call);
        }
        stack.top = own.caller;
        return drew || source == null;
    }

    private void reservePendingCalls(@Nullable Frame innermostCall) {
        if (innermostCall != null) {
            reservePendingCalls(innermostCall.caller);
            vm.stack().reserve(innermostCall);
        }
    }

    /** Takes the next element of an array or an iterator. At its end, or on an exception, lets the source go. */
    private boolean drawNext() {
        try {
            if (vm.pending().exception() == null
                    && (source instanceof ObjectIterator iterator ? drawFromIterator(iterator) : drawElement())) {
                return true;
            }
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
        }
        dropSource();
        return false;
    }

    private boolean drawElement() {
        PhpArray array = (PhpArray) source;
        int position = array.firstFrom(sourcePosition);
        if (position != PhpArray.NONE) {
            sourcePosition = position + 1;
            forgetYielded();
            value = array.valueAt(position).retain();
            key = array.keyAt(position).retain();
        }
        return position != PhpArray.NONE;
    }

    private boolean drawFromIterator(ObjectIterator iterator) {
        if (sourcePosition != 0) {
            iterator.next();
        }
        sourcePosition = 1;
        if (!iterator.valid()) {
            return false;
        }
        Value element = iterator.current();
        forgetYielded();
        value = element.retain();
        key = iterator.key();
        return true;
    }

    /** {@code zend_generator_ensure_initialized}: runs to the first yield, if it has not started. */
    private void start() {
        if (value == null && frame != null && !(source instanceof Generator)) {
            resume();
            atFirstYield = true;
        }
    }

    /** The borrowed value that it is paused on, made a reference first if one is wanted. */
    Value element(boolean byRef) {
        start();
        Generator current = innermost();
        if (frame == null || current.value == null) {
            return Tag.NULL;
        }
        if (byRef && !(current.value instanceof Ref)) {
            current.value = vm.heap().newRef(current.value);
        }
        return current.value;
    }

    @Builtin("public function rewind(): void")
    void rewind() {
        start();
        if (!atFirstYield) {
            throw vm.error(
                    "Exception",
                    frame == null
                            ? "Cannot traverse an already closed generator"
                            : "Cannot rewind a generator that was already run");
        }
    }

    @Builtin("public function valid(): bool")
    boolean valid() {
        start();
        innermost();
        return frame != null;
    }

    @Builtin("public function current(): mixed")
    Value current() {
        return element(false).deref().retain();
    }

    @Builtin("public function key(): mixed")
    Value key() {
        start();
        Generator current = innermost();
        return frame == null || current.key == null
                ? Tag.NULL
                : current.key.deref().retain();
    }

    @Builtin("public function next(): void")
    void next() {
        // Generator::next() resumes even after a failed start, so one that resumes itself is refused twice.
        vm.pending().attempt(this::start);
        resume();
    }

    @Builtin("public function send(mixed $value): mixed")
    Value send(Value sent) {
        start();
        Generator current = innermost();
        if (current.frame != null && current.driver == null && current.frame.instruction().opcode == Opcode.YIELD) {
            current.frame.setResult(current.frame.instruction(), sent.retain());
        }
        resume();
        return current();
    }

    @Builtin("public function throw(Throwable $exception): mixed")
    Value throwInto(PhpObject exception) {
        start();
        Generator current = innermost();
        vm.pending().park(exception.retain());
        run(current);
        return current();
    }

    @Builtin("public function getReturn(): mixed")
    Value getReturn() {
        start();
        if (result == null) {
            throw vm.error("Exception", "Cannot get return value of a generator that hasn't returned");
        }
        return result.retain();
    }

    @Builtin("public function __debugInfo(): array")
    PhpArray describe(Heap heap) {
        if (vm.has(Behaviour.GENERATORS_HAVE_NO_DUMP)) {
            return heap.duplicate(properties());
        }
        PhpArray info = heap.newArray(0);
        info.put(heap.intern("function"), heap.intern(functionName()));
        return info;
    }

    /** Unlike a message, a dump gives an anonymous class its whole name. */
    private String functionName() {
        return (function.scope() == null ? "" : function.scope().name() + "::") + function.name();
    }

    @Override
    public PhpFunction findConstructor() {
        throw vm.error("The \"Generator\" class is reserved for internal use and cannot be manually instantiated");
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public ObjectIterator iterator(boolean byRef) {
        if (frame == null) {
            throw vm.error("Exception", "Cannot traverse an already closed generator");
        }
        if (byRef && !frame.function.header().returnsRef()) {
            throw vm.error(
                    "Exception",
                    "You can only iterate a generator by-reference if it declared that it yields by-reference");
        }
        return new GeneratorIterator(vm, this, byRef);
    }

    @Override
    protected boolean hasDestructor() {
        return true;
    }

    /** {@code zend_generator_dtor_storage}: a generator dropped inside a try statement still runs its finally blocks. */
    @Override
    protected void destruct() {
        if (isOnStack()) {
            // It runs in a suspended fiber, and ends when that is unwound.
            closing = true;
            return;
        }
        dropSource();
        if (frame != null && frame.routine.hasFinally && !(vm.pending().exception() instanceof ExitSignal)) {
            PhpObject earlier = vm.pending().take();
            PhpObject thrown = null;
            closing = true;
            try {
                step(this);
                thrown = vm.pending().take();
            } catch (PhpThrow tooDeep) {
                thrown = tooDeep.exception();
            }
            vm.pending().park(earlier);
            vm.pending().park(thrown);
        }
        close();
    }

    /** Whether it runs, or waits in {@code yield from} between one that runs and the one that was resumed. */
    private boolean isOnStack() {
        Generator inner = this;
        while (inner.driver == null && inner.source instanceof Generator next) {
            inner = next;
        }
        Generator outermost = inner.driver;
        return outermost != null && (inner == this || (outermost.chain != null && outermost.chain.contains(this)));
    }

    /** If so, the fiber lists what it holds, as in zend_fiber_object_gc. */
    public boolean isInSuspendedFiber() {
        return driver != null && frame != null && context.status() == ExecutionContext.Status.SUSPENDED;
    }

    @Override
    protected void listState(Edges edges) {
        if (!isInSuspendedFiber()) {
            listContents(edges);
        }
    }

    public void listContents(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, VALUE, value);
        edges.addIfSet(Edges.Kind.INTERNAL, KEY, key);
        edges.addIfSet(Edges.Kind.INTERNAL, RESULT, result);
        edges.addIfSet(Edges.Kind.INTERNAL, SOURCE, source);
        edges.addIfSet(Edges.Kind.INTERNAL, CLOSURE, closure);
        edges.addState(sourcePosition);
        edges.addState(largestIndex);
        edges.addState(atFirstYield);
        if (function != null && edges instanceof CodeInUse used) {
            used.add(function, null);
        }
        if (frame != null) {
            frame.listProgress(edges);
            edges.addAllocation(frameAddress);
            frame.listEdges(edges);
            if (edges instanceof CodeInUse used) {
                used.add(frame);
            }
        }
    }

    @Override
    protected void freeState(Heap heap) {
        dropSource();
        close();
        Value ran = closure;
        closure = null;
        heap.release(ran);
        forgetYielded();
        Value returned = result;
        result = null;
        heap.release(returned);
    }
}
