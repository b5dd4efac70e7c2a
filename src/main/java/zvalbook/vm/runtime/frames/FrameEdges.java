package zvalbook.vm.runtime.frames;

import zvalbook.heap.Edges;

/** A reader of edges that tells one frame's from another's. */
public interface FrameEdges extends Edges {
    /** Runs {@code listing}, which adds the edges of that frame. */
    void within(Frame frame, Runnable listing);
}
