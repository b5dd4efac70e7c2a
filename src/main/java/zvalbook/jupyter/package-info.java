/**
 * Jupyter's wire protocol, version 5.5, for any language. {@link zvalbook.jupyter.KernelServer} serves a {@link
 * zvalbook.jupyter.language.Kernel} on the five sockets of a connection file.
 *
 * <p>A ZeroMQ socket belongs to one thread, so there are four: shell and stdin on the thread that runs cells, and
 * control, IOPub and the heartbeat on one each, where they keep answering while a cell runs.
 */
package zvalbook.jupyter;
