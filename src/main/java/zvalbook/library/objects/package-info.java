/** Functions and classes about objects: introspection, weak references, attributes, iterators and autoloading. */
package zvalbook.library.objects;
