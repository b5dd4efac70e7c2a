/** The Debug Adapter Protocol, as Jupyter carries it. */
package zvalbook.jupyter.debug;
