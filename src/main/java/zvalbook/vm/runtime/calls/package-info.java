/** Functions and the life of a call: finding the callee, passing arguments, entering from Java, and leaving. */
package zvalbook.vm.runtime.calls;
