/**
 * Arithmetic, comparison and conversion of values, for the compiler's constant folding and for the VM. Operands are
 * borrowed and results are owned.
 */
package zvalbook.operators;
