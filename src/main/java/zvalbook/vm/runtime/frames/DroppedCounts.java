package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** Collects the counts that running code is known to have held when a fatal error or an interrupt ended it. */
public final class DroppedCounts implements Edges {
    private final List<Block> blocks = new ArrayList<>();

    private DroppedCounts() {}

    /** A block is in the list once for each count. */
    public static List<Block> of(List<Frame> frames, @Nullable PhpObject exception) {
        DroppedCounts counts = new DroppedCounts();
        for (Frame frame : frames) {
            frame.listEdges(counts);
            if (frame.builtinView != null) {
                frame.builtinView.listHeld(counts);
            }
        }
        counts.addIfSet(Kind.INTERNAL, null, exception);
        return counts.blocks;
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (target.isCounted()) {
            blocks.add((Block) target);
        }
    }
}
