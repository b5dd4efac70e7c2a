/** The one class of JeroMQ 0.6.0 that zvalbook replaces. The build leaves the original out of the jar. */
package zmq;
