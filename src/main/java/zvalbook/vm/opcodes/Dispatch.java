package zvalbook.vm.opcodes;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the switch over opcodes. The annotation processor copies each of its cases into {@code OpcodeEntries} twice: as
 * an {@link OpcodeHandler} for the interpreter, and as a method with the opcode's name for compiled code. HotSpot's first
 * compiler tests the cases of a switch one by one, and its second starts over whenever a new case is reached.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
@interface Dispatch {}
