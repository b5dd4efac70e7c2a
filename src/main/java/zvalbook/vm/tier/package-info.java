/**
 * The second tier, which compiles hot code to JVM bytecode. Start at {@link zvalbook.vm.tier.Tier} for when it runs, and
 * at {@link zvalbook.vm.tier.Translator} for what it emits.
 */
package zvalbook.vm.tier;
