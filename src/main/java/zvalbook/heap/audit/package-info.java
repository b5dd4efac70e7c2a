/** Counting every block again from the roots: to check the VM, or to mend the heap after a fatal error. */
package zvalbook.heap.audit;
