/** The handlers of the opcodes that compute, read and write values. */
package zvalbook.vm.opcodes.data;
