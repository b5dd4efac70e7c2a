/** The session behind a notebook: cells, magics, completion and tooltips. It knows nothing of sockets. */
package zvalbook.notebook;
