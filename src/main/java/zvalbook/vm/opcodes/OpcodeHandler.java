package zvalbook.vm.opcodes;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.vm.runtime.frames.Frame;

/** One case of {@link OpcodeSwitch} as an object, like the function that a zend_op points to. */
public abstract class OpcodeHandler {
    /** Filled as opcodes are met, so that a short script loads few classes. A handler has no state, so threads may race. */
    private static final @Nullable OpcodeHandler[] BY_OPCODE = new OpcodeHandler[Opcode.values().length];

    /** Returns the instruction to run next. */
    public abstract Instruction run(Frame f, Instruction op);

    /** The handler of each instruction, with null for those that may leave their frame. */
    public static @Nullable OpcodeHandler[] of(Instruction[] instructions) {
        OpcodeHandler[] handlers = new OpcodeHandler[instructions.length];
        for (Instruction op : instructions) {
            int number = op.opcode.ordinal();
            if (BY_OPCODE[number] == null) {
                BY_OPCODE[number] = OpcodeEntries.newHandler(op.opcode);
            }
            handlers[op.index] = BY_OPCODE[number];
        }
        return handlers;
    }
}
