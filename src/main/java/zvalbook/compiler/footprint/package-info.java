/**
 * Estimates what the Zend Engine would allocate for the code that this compiler has made, struct by struct, with the
 * sizes of PHP 8.5 on x86-64. It books the estimates in {@link zvalbook.heap.alloc.CodeMemory}.
 */
package zvalbook.compiler.footprint;
