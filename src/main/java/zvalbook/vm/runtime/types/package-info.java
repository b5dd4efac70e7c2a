/** Declared types at run time: checking, coercing, and assigning through references that typed properties share. */
package zvalbook.vm.runtime.types;
