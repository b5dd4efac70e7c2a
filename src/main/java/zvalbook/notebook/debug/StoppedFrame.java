package zvalbook.notebook.debug;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.Names;
import zvalbook.vm.runtime.frames.Frame;

/**
 * One line of a stopped cell's call stack. A builtin, or the code of an eval(), stands at the line that called it.
 *
 * @param height its place from the bottom, which is 1. A frame keeps it from stop to stop.
 */
public record StoppedFrame(int height, String name, DebugSource source, int line) {
    /** The frames that are calls as a backtrace has them, or top-level code, from the bottom up. */
    static List<Frame> visibleFrom(Frame top) {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            if (!frame.function.isTrampoline() && !frame.isConstantExpression() && !frame.has(Frame.STACK_BOTTOM)) {
                frames.add(frame);
            }
        }
        Collections.reverse(frames);
        return frames;
    }

    /** Describes those frames from the top down. {@code cell} is the running one, for a frame with no better place. */
    static List<StoppedFrame> describe(
            List<Frame> frames, Frame stopped, int stoppedLine, DebugSource cell, Sources sources) {
        List<StoppedFrame> described = new ArrayList<>();
        DebugSource source = cell;
        int line = 1;
        for (Frame frame : frames) {
            DebugSource own = frame.function.isBuiltin()
                    ? null
                    : sources.named(frame.file().toString());
            if (own != null) {
                source = own;
                line = frame == stopped ? stoppedLine : frame.line();
            }
            described.add(new StoppedFrame(described.size() + 1, nameOf(frame, own), source, line));
        }
        Collections.reverse(described);
        return described;
    }

    private static String nameOf(Frame frame, @Nullable DebugSource source) {
        if (!frame.routine.isScript) {
            return Names.ofFunction(frame.function.readableName());
        }
        String file = frame.file().toString();
        if (source instanceof DebugSource.FilePath) {
            return Bytes.readable(file.substring(file.lastIndexOf('/') + 1));
        }
        return source == null ? "eval()" : "{main}";
    }
}
