/** The VM's stack: frames, the pages that they are carved from, symbol tables and backtraces. */
package zvalbook.vm.runtime.frames;
