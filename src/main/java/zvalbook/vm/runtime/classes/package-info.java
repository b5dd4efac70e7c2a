/** Classes at run time: the class table, linking to parents and interfaces, members, and enums. */
package zvalbook.vm.runtime.classes;
