/** The command line, and the wiring of the notebook session to Jupyter's protocol. */
package zvalbook.cli;
