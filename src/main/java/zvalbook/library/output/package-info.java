/** Output buffering: the ob_ functions, and the buffers that they put on the PHP heap. */
package zvalbook.library.output;
