/** The part of the Debug Adapter Protocol that a variables panel needs. */
package zvalbook.jupyter.debug;
