/**
 * The virtual machine. {@link zvalbook.vm.Vm} ties together one PHP process's state; the subpackages hold its frames,
 * calls, classes, objects, type checks and opcode handlers.
 */
package zvalbook.vm;
