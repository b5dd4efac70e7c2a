/** Watches code as it runs, step by step or in totals, and lists its opcodes. */
package zvalbook.inspect.trace;
