/** What Reflection reports of declarations, where that differs from how the VM keeps them. */
package zvalbook.library.reflection.model;
