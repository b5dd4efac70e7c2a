package zvalbook.compiler.code;

import zvalbook.heap.Value;

/**
 * What the VM looked up at an instruction and may use again, as in the engine's run_time_cache. Its functions, classes
 * and the records named {@code ...Site} are caches too. They lie in {@code vm}, so this cannot be sealed.
 */
public interface InlineCache {
    /** The borrowed value of a global constant. */
    record GlobalConstant(Value value) implements InlineCache {}

    /** Whether a constant or a class existed when so many had been declared. */
    record Existence(boolean exists, int among) implements InlineCache {}

    /** A literal name as Java text. */
    record LiteralText(String text) implements InlineCache {}

    /** The way that a jump takes every time. */
    record FixedJump(Instruction destination) implements InlineCache {}
}
