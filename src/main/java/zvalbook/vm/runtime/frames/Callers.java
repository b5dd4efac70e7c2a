package zvalbook.vm.runtime.frames;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/**
 * The running calls, in the words of a fatal error's backtrace. Unlike {@link Backtrace} it reads the frames in place,
 * since an endless recursion leaves a million of them and no room on PHP's heap.
 */
public final class Callers implements FoldedTrace.Calls {
    private final List<Frame> frames;
    private final TraceText text;
    private final boolean withArguments;

    private Callers(Vm vm) {
        Backtrace.Options options = Backtrace.Options.forException(vm.settings());
        frames = Backtrace.visibleFrames(vm.stack().top, options);
        text = new TraceText(vm.heap(), vm.settings());
        withArguments = options.arguments();
    }

    /** See {@link FoldedTrace#of}. */
    public static List<String> folded(Vm vm) {
        return FoldedTrace.of(new Callers(vm));
    }

    /** The outermost script is no call. */
    @Override
    public int count() {
        boolean endsInScript = !frames.isEmpty() && frames.get(frames.size() - 1).routine.isScript;
        return frames.size() - (endsInScript ? 1 : 0);
    }

    @Override
    public String line(int call) {
        Frame site = siteOf(call);
        String place = site == null ? "[internal function]" : site.file() + "(" + site.line() + ")";
        Frame frame = frames.get(call);
        return "#" + call + " " + place + ": " + (frame.routine.isScript ? inclusion(call) : call(frame));
    }

    @Override
    public boolean areAlike(int call, int other) {
        Frame site = siteOf(call);
        Frame otherSite = siteOf(other);
        boolean sameSite = (site == null || otherSite == null)
                ? site == otherSite
                : site.line() == otherSite.line() && site.file().equals(otherSite.file());
        return sameSite
                && frames.get(call)
                        .function
                        .name()
                        .equals(frames.get(other).function.name());
    }

    /** Null if a builtin made the call. */
    private @Nullable Frame siteOf(int call) {
        Frame site = Backtrace.callSiteOf(frames.get(call), call + 1 < frames.size() ? frames.get(call + 1) : null);
        return site == null || site.function.isBuiltin() ? null : site;
    }

    private String inclusion(int call) {
        String keyword = Backtrace.keywordAt(frames.get(call + 1));
        boolean named = withArguments && call > 0 && !keyword.equals("eval");
        return keyword + "(" + (named ? text.describe(frames.get(call).file()) : "") + ")";
    }

    private String call(Frame frame) {
        String scope = frame.scope() == null
                ? ""
                : PhpString.beforeNul(frame.scope().name().toString()) + (frame.self == null ? "::" : "->");
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int position = 0; withArguments && position < frame.argumentCount; position++) {
            arguments.add(describe(frame, position, Backtrace.argumentOf(frame, position)));
        }
        if (withArguments && frame.extraNamed != null) {
            for (PhpArray.Entry named : frame.extraNamed.entries()) {
                arguments.add(named.key() + ": " + describe(frame, frame.routine.parameterSlots, named.value()));
            }
        }
        return scope + PhpString.beforeNul(frame.function.name().toString()) + arguments;
    }

    private String describe(Frame frame, int position, @Nullable Value argument) {
        if (argument == null) {
            return text.describe(Tag.NULL);
        }
        return Backtrace.isSensitive(frame, position)
                ? "Object(SensitiveParameterValue)"
                : text.describe(argument.deref());
    }
}
