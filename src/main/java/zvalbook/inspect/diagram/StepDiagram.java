package zvalbook.inspect.diagram;

import java.util.List;

/**
 * Memory in the middle of a cell.
 *
 * @param heap whose roots are the globals. None of its boxes is set apart as garbage, since boxes stay in their places.
 * @param calls the innermost of those under way, each after the one that made it
 * @param garbage the numbers of the boxes that only the collector can free
 * @param allocated the numbers of the boxes whose blocks the step made
 */
public record StepDiagram(
        Diagram heap, List<Call> calls, int omittedCalls, List<Integer> garbage, List<Integer> allocated) {
    /**
     * The frame of a call.
     *
     * @param depth how many calls of its function are under way, up to and with this one
     */
    public record Call(String function, int depth, List<Diagram.Root> roots, int omittedRoots) {}
}
