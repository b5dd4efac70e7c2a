/** The handlers of the opcodes that jump, loop, call, return, throw and declare. */
package zvalbook.vm.opcodes.control;
