/** Sockets and signed messages, and the pacing of output. */
package zvalbook.jupyter.wire;
