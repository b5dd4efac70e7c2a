/** What one compilation knows: its namespace, its scope, and what the VM has declared. */
package zvalbook.compiler.context;
