package zvalbook.compiler.code;

/**
 * A try statement, as instruction indexes. A body lists them in the order in which they start.
 *
 * @param catchStart the first CATCH, or 0 without one
 * @param finallyStart the first instruction of the finally block, or 0 without one
 * @param finallyEnd its FAST_RET, or 0
 * @param finallySlot the temporary of its FAST_CALL and FAST_RET, or {@link Instruction#NO_SLOT}
 * @param firstTemporary the first slot given out after that one. Temporaries are never reused and are emptied when
 *     consumed, so unwinding to this statement releases whatever the slots from here on still hold.
 */
public record TryRegion(
        int tryStart, int catchStart, int finallyStart, int finallyEnd, int finallySlot, int firstTemporary) {}
