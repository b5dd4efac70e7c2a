package zvalbook.library.fibers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Backtrace;
import zvalbook.vm.runtime.frames.ExecutionContext;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.ownership.OwnedField;

/** Says where a fiber stands, whether it runs or not. */
@BuiltinClass(value = "#[NotSerializable] final class ReflectionFiber {}", stateBytes = 40)
final class ReflectionFiber extends BuiltinObject {
    private static final int PROVIDE_OBJECT = 1;
    private static final int IGNORE_ARGS = 2;

    private final OwnedField<PhpObject> subject = field(PhpString.permanent("fiber"));

    ReflectionFiber(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Fiber $fiber)")
    void construct(PhpObject fiber) {
        subject.set(fiber.retain());
    }

    @Builtin("public function getFiber(): Fiber")
    PhpObject getFiber() {
        return fiber().retain();
    }

    @Builtin("public function getExecutingFile(): ?string")
    @Nullable
    Value getExecutingFile() {
        Frame frame = userFrame();
        return frame == null ? null : frame.file().retain();
    }

    @Builtin("public function getExecutingLine(): ?int")
    @Nullable
    Value getExecutingLine() {
        Frame frame = userFrame();
        return frame == null ? null : PhpInt.of(frame.line());
    }

    @Builtin("public function getCallable(): callable")
    Value getCallable() {
        if (fiber().isTerminated()) {
            throw vm.error("Cannot fetch the callable from a fiber that has terminated");
        }
        return fiber().callable() == null ? Tag.NULL : fiber().callable().retain();
    }

    @Builtin("public function getTrace(int $options = DEBUG_BACKTRACE_PROVIDE_OBJECT): array")
    PhpArray getTrace(long options) {
        Backtrace.Options wanted =
                new Backtrace.Options((options & IGNORE_ARGS) == 0, (options & PROVIDE_OBJECT) != 0, 0, 0);
        return vm.contexts().lookInto(liveContext(), () -> Backtrace.capture(vm.heap(), vm.stack(), wanted));
    }

    private @Nullable Frame userFrame() {
        ExecutionContext context = liveContext();
        return context == vm.contexts().current()
                ? vm.stack().userFrame()
                : vm.contexts().lookInto(context, vm.stack()::userFrame);
    }

    private ExecutionContext liveContext() {
        if (!fiber().isStarted() || fiber().isTerminated()) {
            throw vm.error("Cannot fetch information from a fiber that has not been started or is terminated");
        }
        return fiber().context();
    }

    private Fiber fiber() {
        return (Fiber) subject.get();
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
