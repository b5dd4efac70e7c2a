package zvalbook.inspect.allocations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;
import zvalbook.inspect.allocations.Site.Kind;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * Finds the site of the running code. Nothing below a frame changes while it runs, so each frame remembers the site of
 * its caller, and no call is looked at twice however deep the stack is.
 */
final class StackReader {
    private static final Location FIBER = new Location(Kind.FIBER, "{fiber}", "", 0);

    private final CallStack stack;
    private final SiteTree tree;
    private final int firstNumber;

    /** Weak, so that code that has been replaced can go. */
    private final Map<Routine, Memo> memos = new WeakHashMap<>();

    private final List<Frame> unread = new ArrayList<>();

    /** Frames know a site by its index plus {@code firstNumber}. A lower number is left from an earlier tree. */
    StackReader(CallStack stack, SiteTree tree, int firstNumber) {
        this.stack = stack;
        this.tree = tree;
        this.firstNumber = firstNumber;
    }

    Site here() {
        Frame top = stack.top;
        if (top == null) {
            return tree.root();
        }
        return siteOf(top, knowsCaller(top) ? callerSiteOf(top) : readCallers(top));
    }

    private boolean knowsCaller(Frame frame) {
        return frame.has(Frame.KNOWS_CALLER_SITE) && frame.callerSite >= firstNumber;
    }

    private Site callerSiteOf(Frame frame) {
        return tree.get(frame.callerSite - firstNumber);
    }

    private Site readCallers(Frame top) {
        Frame known = top;
        for (; known != null && !knowsCaller(known); known = known.has(Frame.STACK_BOTTOM) ? null : known.caller) {
            unread.add(known);
        }
        Site below = known == null ? tree.root() : siteOf(known, callerSiteOf(known));
        while (!unread.isEmpty()) {
            Frame frame = unread.remove(unread.size() - 1);
            frame.callerSite = firstNumber + below.index();
            frame.flags |= Frame.KNOWS_CALLER_SITE;
            below = frame == top ? below : siteOf(frame, below);
        }
        return below;
    }

    private Site siteOf(Frame frame, Site caller) {
        PhpFunction function = frame.function;
        if (frame.has(Frame.STACK_BOTTOM)) {
            return tree.callee(caller, FIBER);
        }
        // As in a backtrace, these are no calls.
        if (function.isTrampoline()
                || frame.isConstantExpression()
                || function.header().kind() == FunctionCode.Kind.CALL_SITE) {
            return caller;
        }
        Memo memo = memos.get(frame.routine);
        if (memo == null || !memo.isOf(function)) {
            memo = new Memo(frame);
            memos.put(frame.routine, memo);
        }
        int index = function.isBuiltin() ? 0 : frame.pc;
        if (memo.callers[index] != caller) {
            memo.sites[index] = tree.callee(caller, memo.locationOf(frame, caller.location()));
            memo.callers[index] = caller;
        }
        return memo.sites[index];
    }

    /** The names of a routine as text, and the site that each of its instructions had last. */
    private static final class Memo {
        final Site[] callers;
        final Site[] sites;

        // A trait's method has a name in each class, and an unchanged class moves to the cell that declares it again.
        private final PhpString name;
        private final @Nullable PhpString scopeName;
        private final PhpString file;

        private final String functionText;
        private final String fileText;

        Memo(Frame frame) {
            callers = new Site[Math.max(1, frame.routine.instructions.length)];
            sites = new Site[callers.length];
            name = frame.function.name();
            scopeName = scopeNameOf(frame.function);
            file = frame.file();
            functionText = frame.routine.isScript ? "{main}" : frame.function.readableName();
            fileText = file.toString();
        }

        @SuppressWarnings("ReferenceEquality") // Comparing the bytes would cost more than a new memo saves.
        boolean isOf(PhpFunction function) {
            return name == function.name()
                    && scopeName == scopeNameOf(function)
                    && file == function.header().file();
        }

        Location locationOf(Frame frame, Location caller) {
            return frame.function.isBuiltin()
                    ? new Location(Kind.BUILTIN, functionText, caller.file(), caller.line())
                    : new Location(
                            frame.routine.isScript ? Kind.SCRIPT : Kind.FUNCTION, functionText, fileText, frame.line());
        }

        private static @Nullable PhpString scopeNameOf(PhpFunction function) {
            return function.scope() == null ? null : function.scope().name();
        }
    }
}
