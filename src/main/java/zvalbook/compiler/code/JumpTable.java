package zvalbook.compiler.code;

import java.util.Map;
import zvalbook.heap.Value;

/** The cases of a switch or match over literals, by PhpInt or PhpString. */
public record JumpTable(Map<Value, Instruction> targets) implements Detail {}
