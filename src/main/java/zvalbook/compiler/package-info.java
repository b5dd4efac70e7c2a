/**
 * Compiles the syntax tree to the instructions that the engine's compiler would emit, unoptimised. Following it this
 * closely is what makes refcounts, destructor order and frame sizes come out as PHP's.
 */
package zvalbook.compiler;
