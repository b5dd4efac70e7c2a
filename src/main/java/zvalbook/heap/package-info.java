/**
 * Values and their life: the allocator, strings, arrays, objects, references and the cycle collector.
 *
 * <p>Ownership is the one rule to keep in mind everywhere. A value is <em>owned</em> when its holder is counted in its
 * refcount, and <em>borrowed</em> otherwise. Factories return owned values, getters return borrowed ones, and setters
 * take ownership of the value (never of the key). {@link zvalbook.heap.Value#retain} turns borrowed into owned, and
 * {@link zvalbook.heap.Heap#release} gives ownership up. Java's {@code null} stands for UNDEF.
 */
package zvalbook.heap;
