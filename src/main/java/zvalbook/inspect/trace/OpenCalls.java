package zvalbook.inspect.trace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/** The frames that a trace has seen start and not yet end, and how deep each is in a recursion. */
final class OpenCalls {
    private record Open(Frame frame, Trace.@Nullable Call call) {}

    private final Deque<Open> frames = new ArrayDeque<>();
    private final IdentityHashMap<Routine, Integer> depths = new IdentityHashMap<>();
    private final Set<String> recursive = new HashSet<>();

    void left(Frame frame) {
        if (isInnermost(frame)) {
            pop();
        }
    }

    /** Follows the code into a frame, and says whether that is a new one. */
    boolean reach(Frame running, @Nullable Frame caller) {
        // An exception leaves frames without a return.
        while (!frames.isEmpty() && !isInnermost(running) && !isInnermost(caller)) {
            pop();
        }
        if (isInnermost(running)) {
            return false;
        }
        int depth = depths.merge(running.routine, 1, Integer::sum);
        Trace.Call call = running.routine.isScript ? null : new Trace.Call(running.function.readableName(), depth);
        if (call != null && depth == 2) {
            recursive.add(call.function());
        }
        frames.push(new Open(running, call));
        return true;
    }

    int nesting() {
        return frames.size() - 1;
    }

    /** Null for the code of a cell or a file. */
    Trace.@Nullable Call innermost() {
        return frames.element().call;
    }

    List<Trace.Call> innermost(int most) {
        return frames.stream()
                .map(Open::call)
                .filter(Objects::nonNull)
                .limit(most)
                .toList();
    }

    Set<String> recursive() {
        return Set.copyOf(recursive);
    }

    private boolean isInnermost(@Nullable Frame frame) {
        return !frames.isEmpty() && frames.element().frame == frame;
    }

    private void pop() {
        depths.merge(frames.pop().frame.routine, -1, Integer::sum);
    }
}
