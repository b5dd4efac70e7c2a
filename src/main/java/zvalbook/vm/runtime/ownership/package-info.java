/**
 * How code written in Java owns PHP's values: for a while in a {@link zvalbook.vm.runtime.ownership.ValueScope}, or for an
 * object's life in the parts of a {@link zvalbook.vm.runtime.ownership.StatefulObject}.
 */
package zvalbook.vm.runtime.ownership;
