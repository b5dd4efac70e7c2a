/** The whole heap in the shape that a heap snapshot's viewer expects. */
package zvalbook.inspect.dump;
