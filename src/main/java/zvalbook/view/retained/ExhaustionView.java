package zvalbook.view.retained;

import java.util.Optional;
import zvalbook.inspect.retained.Exhaustion;
import zvalbook.inspect.retained.RootTree;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.retained.TreeView.Finding;
import zvalbook.vm.runtime.frames.CallStack;

/** What a cell shows when memory has run out: what filled it, as it was before the frames were dropped. */
public final class ExhaustionView {
    /** So many calls of one function at once are worth pointing out. */
    private static final int DEEP = 1000;

    private ExhaustionView() {}

    public static Display of(Exhaustion full) {
        Sheet sheet = new Sheet().heading(Text.of("Out of memory: ").then(cause(full)));
        RootTree tree = full.tree();
        if (full.calls().repeats() >= DEEP && tree != null && !isRunaway(full, tree)) {
            sheet.line(Text.of("There were ").then(recursion(full)).plain("."));
        }
        if (full.used() + full.asked() < full.real() * 3 / 4) {
            sheet.line(Text.of("Blocks took only " + GroupText.number(full.used()) + " of the "
                            + GroupText.bytes(full.real())
                            + " that count towards the limit. The rest is room between them; ")
                    .code("%heap")
                    .plain(" draws it."));
        }
        if (tree == null) {
            return sheet.note("Java's heap had no room left to search PHP's. -Xmx gives it more.")
                    .display();
        }
        Sheet kinds = new Sheet();
        GroupText.addKinds(kinds, full.kinds());
        return sheet.fold(Text.EMPTY.strong("Bytes used, by root"), TreeView.fromRoots(tree, workingMemory(full)), true)
                .fold(Text.EMPTY.strong("By class and kind"), kinds, false)
                .note("This is the heap at the failed request. What only the running calls held has been freed since.")
                .display();
    }

    private static Text cause(Exhaustion full) {
        RootTree tree = full.tree();
        if (full.asked() > full.used()) {
            String builtin = full.calls().builtin();
            Text asker = builtin.isEmpty()
                    ? Text.of("one request was")
                    : function(builtin).plain(" asked");
            return asker.plain(
                    " for " + GroupText.bytes(full.asked()) + ", with " + GroupText.number(full.used()) + " in use");
        }
        if (tree == null) {
            Text used = Text.of(GroupText.bytes(full.used()) + " were in use");
            return full.calls().repeats() >= DEEP ? used.plain(", with ").then(recursion(full)) : used;
        }
        if (isRunaway(full, tree)) {
            return recursion(full).plain(", whose frames take " + TreeView.share(stackBytes(tree), tree));
        }
        Optional<Finding> largest = TreeView.largestIn(tree);
        long most = largest.map(Finding::bytes).orElse(0L);
        if (tree.complete() && tree.unlisted() > Math.max(most, tree.code())) {
            return Text.of(TreeView.share(tree.unlisted(), tree) + " are the " + workingMemory(full));
        }
        return tree.code() > most
                ? Text.of("compiled code takes an estimated " + TreeView.share(tree.code(), tree))
                : TreeView.headline(tree);
    }

    private static boolean isRunaway(Exhaustion full, RootTree tree) {
        return full.calls().repeats() >= DEEP
                && stackBytes(tree)
                        >= TreeView.largestIn(tree).map(Finding::bytes).orElse(0L);
    }

    private static long stackBytes(RootTree tree) {
        return tree.structures().getOrDefault(CallStack.PURPOSE, 0L);
    }

    private static Text recursion(Exhaustion full) {
        return Text.of(GroupText.number(full.calls().repeats()) + " nested calls of ")
                .then(function(full.calls().commonest()));
    }

    private static Text function(String name) {
        return Text.EMPTY.code(Bytes.readable(name) + "()");
    }

    private static String workingMemory(Exhaustion full) {
        String builtin = full.calls().builtin();
        return "working memory of " + (builtin.isEmpty() ? "the running code" : Bytes.readable(builtin) + "()");
    }
}
