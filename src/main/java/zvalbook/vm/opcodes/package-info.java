/**
 * What each opcode does, as static methods grouped by family, and the loop that dispatches to them. A handler borrows
 * its operands, does its work, and frees them last; if it throws first, the {@link zvalbook.vm.opcodes.Unwinder} finds
 * them still in their slots.
 */
package zvalbook.vm.opcodes;
