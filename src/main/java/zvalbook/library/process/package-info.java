/** What a script learns from its process and tells it: arguments, environment, host and HTTP headers. */
package zvalbook.library.process;
