package zvalbook.vm.jit;

import zvalbook.compiler.code.Instruction;

/** The instructions that one piece of compiled code covers, both ends included. */
record Region(int first, int last, boolean isLoop) {
    /**
     * The whole function from its start, or else the outermost loop around the entry, as far as a budget of instructions
     * that have run allows.
     */
    static Region around(Instruction[] instructions, Feedback feedback, int entry, int budget) {
        int[] runBefore = new int[instructions.length + 1];
        for (Instruction op : instructions) {
            runBefore[op.index + 1] = runBefore[op.index] + (feedback.hasRun(op) ? 1 : 0);
        }
        Region loop = null;
        for (Instruction op : instructions) {
            boolean encloses = entry > 0 && op.target != null && op.target.index <= entry && entry <= op.index;
            if (encloses && runBefore[op.index + 1] - runBefore[op.target.index] <= budget) {
                loop = new Region(
                        loop == null ? op.target.index : Math.min(loop.first, op.target.index), op.index, true);
            }
        }
        if (loop != null) {
            return loop;
        }
        int last = entry;
        while (last + 1 < instructions.length
                && runBefore[last + 2] - runBefore[entry] <= budget
                && last - entry < 50 * budget) {
            last++;
        }
        return new Region(entry, last, false);
    }

    boolean contains(Instruction op) {
        return first <= op.index && op.index <= last;
    }
}
