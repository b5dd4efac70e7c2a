/** The dispatch of opcodes to their handlers, for both the interpreter and compiled code. */
package zvalbook.vm.opcodes;
