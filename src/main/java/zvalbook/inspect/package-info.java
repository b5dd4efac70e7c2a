/**
 * Immutable snapshots of a VM, and what is derived from them. Looking changes nothing: no class here takes a count,
 * allocates on the PHP heap, builds a property table, caches a string's hash or runs user code. Every walk works from
 * a queue, so the depth of a structure does not matter. Names and texts are PHP's bytes, one to a char.
 */
package zvalbook.inspect;
