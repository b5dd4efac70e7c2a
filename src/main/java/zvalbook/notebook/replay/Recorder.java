package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.display.Displays;
import zvalbook.library.streams.wrappers.Outside;
import zvalbook.profile.Severity;
import zvalbook.vm.Outcome;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.Witness;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** Puts on a {@link Tape} each file that a VM includes, and all that comes of its calls to a {@link TapedFunction}. */
final class Recorder implements Witness {
    private static final int BYTES_PER_ITEM = 16;

    private final Vm vm;
    private final Journal journal;

    /** Those that came while the next call's arguments were being checked. */
    private final List<String> earlyWarnings = new ArrayList<>();

    private @Nullable Taping taping;
    private boolean replayHoldsNames;

    private record Taping(Frame frame, Tape.Call call) {}

    Recorder(Vm vm, Journal journal) {
        this.vm = vm;
        this.journal = journal;
    }

    @Override
    public Bindings watch(String function, Bindings bindings) {
        TapedFunction kind = TapedFunction.of(function);
        if (kind == null) {
            return bindings;
        }
        return new Bindings() {
            @Override
            public String declaration(int member) {
                return bindings.declaration(member);
            }

            @Override
            public Value invoke(int member, Call call) {
                if (journal.isRecording() && kind.reachesOut(call.frame())) {
                    return tape(function, call.frame(), () -> bindings.invoke(member, call));
                }
                try {
                    return bindings.invoke(member, call);
                } finally {
                    earlyWarnings.clear();
                }
            }
        };
    }

    private Value tape(String function, Frame frame, Supplier<Value> work) {
        String obstacle = TapedFunction.obstacleIn(frame);
        if (obstacle != null) {
            journal.cannotReplay(obstacle);
            return work.get();
        }
        Tape.Call call = begin(function, frame, keyOf(frame));
        Taping outer = taping;
        taping = new Taping(frame, call);
        try {
            Value result = work.get();
            tapeStatCache(call, frame);
            if (hasRoomFor(sizeOf(result))) {
                add(call, Messages.of("return", encode(result)));
            }
            return result;
        } catch (PhpThrow thrown) {
            if (thrown.exception() instanceof ThrowableObject error) {
                Outcome.Uncaught described = error.describe();
                add(call, Messages.of("throw", described.className(), described.message()));
            }
            throw thrown;
        } finally {
            taping = outer;
        }
    }

    /** The cache of stat() holds a count on a name, which shows in the table. So the stand-in must hold one too. */
    private void tapeStatCache(Tape.Call call, Frame frame) {
        List<String> slots = new ArrayList<>();
        for (boolean followsLinks : new boolean[] {true, false}) {
            PhpString name = StatCache.of(vm).name(followsLinks);
            slots.add(name == null ? "clear" : frame.argumentCount > 0 && frame.argument(0) == name ? "take" : "keep");
        }
        boolean isEmpty = slots.equals(List.of("clear", "clear"));
        if (!isEmpty || replayHoldsNames) {
            add(call, Messages.of("cache", slots));
        }
        replayHoldsNames = !isEmpty;
    }

    private Tape.Call begin(String function, Frame frame, @Nullable String key) {
        Frame caller = vm.stack().userFrame();
        if (caller != null) {
            journal.callSites().add(caller.file().toString(), function, frame.has(Frame.DYNAMIC));
        }
        if (!Displays.NAMES.contains(function)) {
            journal.countFileCall();
        }
        Tape.Call call = journal.tape().addCall(function, key);
        earlyWarnings.forEach(warning -> add(call, warning));
        earlyWarnings.clear();
        return call;
    }

    /** Stands for the first argument, by which the replay sees that it makes the same call. */
    private static @Nullable String keyOf(Frame call) {
        Value first = call.argumentCount == 0 ? PhpString.EMPTY : call.argument(0);
        if (first instanceof PhpResource stream) {
            return Outside.isStream(stream) ? "#" + stream.id() : "?";
        }
        return first instanceof PhpString text ? keyOf(text.bytes(), text.length()) : null;
    }

    static String keyOf(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    private static long sizeOf(Value result) {
        long bytes = result instanceof PhpString text ? text.length() : 0;
        if (result instanceof PhpArray list) {
            for (PhpArray.Entry item : list.entries()) {
                bytes += BYTES_PER_ITEM + sizeOf(item.value());
            }
        }
        return bytes;
    }

    /** Says whether a string or an array has a count, which for a short one is not a matter of course. */
    private static @Nullable Object encode(Value value) {
        if (value instanceof PhpString text) {
            return text.length() > 1 || !text.isCounted() ? text.toString() : List.of("short", text.toString());
        }
        if (value instanceof PhpArray array) {
            List<@Nullable Object> items = new ArrayList<>();
            if (!array.isList()) {
                array.entries().forEach(entry -> items.add(Arrays.asList(encode(entry.key()), encode(entry.value()))));
                return List.of("table", items);
            }
            array.entries().forEach(entry -> items.add(encode(entry.value())));
            return List.of(array.isCounted() ? "list" : "empty", items);
        }
        if (value instanceof PhpResource stream) {
            return List.of("file", "#" + stream.id());
        }
        if (value instanceof PhpInt number) {
            return number.value();
        }
        return value == Tag.NULL ? null : value == Tag.TRUE;
    }

    @Override
    public void reported(Diagnostic diagnostic, boolean handled) {
        TapedFunction running = runningFunction();
        if (running == null) {
            return;
        }
        Severity level = diagnostic.severity();
        String warning = Messages.of(
                "warn",
                level.bit(),
                diagnostic.message(),
                diagnostic.file(),
                diagnostic.line(),
                handled,
                diagnostic.text());
        if (isTaping()) {
            add(taping.call, warning);
        } else if (level == Severity.DEPRECATED) {
            earlyWarnings.add(warning);
        } else if (running == TapedFunction.ALWAYS) {
            addRefusal(warning, Messages.of("return", encode(Tag.NULL)));
        }
    }

    @Override
    public void threw(String className, String message) {
        if (!isTaping() && runningFunction() == TapedFunction.ALWAYS) {
            addRefusal(Messages.of("throw", className, message));
        }
    }

    /** A call whose arguments are refused never starts. Where PHP has the function itself, it refuses them too. */
    private void addRefusal(String... events) {
        Tape.Call call = begin(vm.stack().top.function.fullName(), vm.stack().top, null);
        for (String event : events) {
            add(call, event);
        }
    }

    private @Nullable TapedFunction runningFunction() {
        Frame top = vm.stack().top;
        return top != null && top.function.isBuiltin() && journal.isRecording()
                ? TapedFunction.of(top.function.fullName())
                : null;
    }

    @Override
    public void printed(byte[] bytes, int length, boolean buffered) {
        if (isTaping() && hasRoomFor(length)) {
            add(taping.call, Messages.of(buffered ? "echo" : "print", new String(bytes, 0, length, ISO_8859_1)));
        }
    }

    @Override
    public void included(String name, String path, String source) {
        journal.included(path, source);
        if (hasRoomFor(source.length())) {
            journal.tape().addInclude(name, path, source);
        }
    }

    @Override
    public void declared(Symbol symbol) {
        journal.history().declared(symbol);
    }

    @Override
    public void addedAutoloader() {
        journal.history().addedAutoloader();
    }

    @Override
    public void missed(String name) {
        if (hasRoomFor(0)) {
            journal.tape().addInclude(name, null, null);
        }
    }

    @Override
    public void leftTape(String deed) {
        journal.cannotReplay(deed);
    }

    @Override
    public void statCacheCleared() {
        if (!isTaping() && hasRoomFor(0)) {
            journal.tape().addStatCacheClearing();
        }
    }

    @Override
    public void spilled() {
        journal.callSites().keepTempStreamsInMemory();
    }

    private boolean isTaping() {
        return taping != null && taping.frame == vm.stack().top;
    }

    private void add(Tape.Call call, String event) {
        if (hasRoomFor(0)) {
            journal.tape().addEvent(call, event);
        }
    }

    private boolean hasRoomFor(long bytes) {
        if (!journal.tape().hasRoomFor(bytes)) {
            journal.cannotReplay("took the session past the " + (Tape.MAX_BYTES >> 20)
                    + " MB of files' contents that are kept for a replay");
        }
        return journal.isRecording();
    }
}
