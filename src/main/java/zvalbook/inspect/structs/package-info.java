/** Values as the engine's C structs, field by field. */
package zvalbook.inspect.structs;
