package zvalbook.vm.opcodes;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a switch over opcodes. The annotation processor copies each of its cases into a method of {@code OpcodeEntries}
 * that has the opcode's name. So compiled code reaches a handler with no switch, and the list stays written once.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
@interface Dispatch {}
