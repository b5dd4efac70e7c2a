/** Serves the requests on the shell and control sockets. */
package zvalbook.jupyter.requests;
