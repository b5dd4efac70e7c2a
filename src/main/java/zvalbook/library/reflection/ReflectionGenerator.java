package zvalbook.library.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Backtrace;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Closure;
import zvalbook.vm.runtime.objects.Generator;

/** Where a generator stands. */
@BuiltinClass(value = "#[NotSerializable] final class ReflectionGenerator {}", stateBytes = ReflectorObject.STATE_BYTES)
final class ReflectionGenerator extends ReflectorObject {
    private static final int PROVIDE_OBJECT = 1;
    private static final int IGNORE_ARGUMENTS = 2;

    ReflectionGenerator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    private Generator generator() {
        return (Generator) required(subject.get());
    }

    private Frame frame() {
        if (isClosed()) {
            throw Lookups.failure(vm, "Cannot fetch information from a closed Generator");
        }
        return generator().frame();
    }

    @Builtin("public function __construct(Generator $generator)")
    void construct(Generator generator) {
        subject.set(generator.retain());
    }

    @Builtin("public function getExecutingLine(): int")
    long getExecutingLine() {
        return frame().line();
    }

    @Builtin("public function getExecutingFile(): string")
    PhpString getExecutingFile() {
        return frame().file().retain();
    }

    @Builtin("public function getTrace(int $options = DEBUG_BACKTRACE_PROVIDE_OBJECT): array")
    PhpArray getTrace(Heap heap, long options) {
        frame();
        List<Frame> frames = generator().delegatingFrames();
        return traceOf(
                frames,
                new Backtrace.Options(
                        (options & IGNORE_ARGUMENTS) == 0, (options & PROVIDE_OBJECT) != 0, 0, frames.size()));
    }

    /** As in the engine, the frames pass for the whole stack meanwhile. A running generator lists its outer ones itself. */
    private PhpArray traceOf(List<Frame> frames, Backtrace.Options options) {
        CallStack stack = vm.stack();
        Frame running = stack.top;
        List<@Nullable Frame> callers =
                frames.stream().map(frame -> frame.caller).toList();
        boolean isRunning = frames.get(0).generator.isRunning();
        for (int i = 0; i < frames.size(); i++) {
            frames.get(i).caller = isRunning || i + 1 == frames.size() ? null : frames.get(i + 1);
        }
        stack.top = frames.get(0);
        try {
            return Backtrace.capture(vm.heap(), stack, options);
        } finally {
            stack.top = running;
            for (int i = 0; i < frames.size(); i++) {
                frames.get(i).standOn(callers.get(i));
            }
        }
    }

    @Builtin("public function getFunction(): ReflectionFunctionAbstract")
    PhpObject getFunction() {
        Closure closure = generator().closure();
        return closure != null
                ? ReflectionFunction.of(vm, closure.function(), closure)
                : ReflectionFunctionAbstract.declaring(vm, generator().function(), null);
    }

    @Builtin("public function getThis(): ?object")
    @Nullable
    PhpObject getThis() {
        return frame().self == null ? null : frame().self.retain();
    }

    @Builtin("public function getExecutingGenerator(): Generator")
    PhpObject getExecutingGenerator() {
        frame();
        return generator().innermost().retain();
    }

    @Builtin("public function isClosed(): bool")
    boolean isClosed() {
        return generator().isFinished();
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
