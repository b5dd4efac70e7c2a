/** Brings code into a VM: compiles scripts, keeps the tables of functions and constants, and frees replaced code. */
package zvalbook.vm.load;
