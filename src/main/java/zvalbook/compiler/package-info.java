/**
 * Compiles the syntax tree to the instructions that the engine's compiler would emit, unoptimised. Following it this
 * closely is what makes refcounts, destructor order and frame sizes come out as PHP's.
 *
 * <p>To read it, start at {@link zvalbook.compiler.Compiler}. A {@code Compilation} is one run over one source. Each
 * script, function and constant expression in it is a {@code Unit}, compiled by {@code Part}s that each know one family
 * of syntax: {@code Statements} and {@code Expressions} hand every node to the right one. They write to the unit's
 * {@code Emitter}, and the {@code SlotAllocator} lays out the frame at the end. The VM sees only the result, in
 * {@link zvalbook.compiler.code}, and answers the compiler's questions as an {@link zvalbook.compiler.context.Environment}.
 */
package zvalbook.compiler;
