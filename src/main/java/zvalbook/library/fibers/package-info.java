/** PHP's Fiber, on the execution contexts of the VM. */
package zvalbook.library.fibers;
