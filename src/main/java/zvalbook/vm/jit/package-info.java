/**
 * The second tier, which compiles hot code to JVM bytecode. Start at {@link zvalbook.vm.jit.Tier} for when it runs, and
 * at {@link zvalbook.vm.jit.RegionCompiler} for what it emits.
 */
package zvalbook.vm.jit;
