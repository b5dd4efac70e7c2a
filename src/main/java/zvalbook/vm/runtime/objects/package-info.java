/** What objects do: properties, cloning, casts and iteration, and the classes that the engine itself needs. */
package zvalbook.vm.runtime.objects;
