/** The bcmath extension: decimal arithmetic of any precision, and the memory that libbcmath takes for it. */
package zvalbook.library.math.decimal;
