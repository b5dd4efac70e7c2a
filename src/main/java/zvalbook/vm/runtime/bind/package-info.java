/**
 * The binder, which makes PHP functions and classes of annotated Java methods and classes. An annotation processor
 * writes the index of names and a direct call for each method, so start-up costs nothing for builtins that go unused.
 */
package zvalbook.vm.runtime.bind;
