/** The functions that ask about, or steer, the engine itself: memory, errors, settings, constants, calls and scopes. */
package zvalbook.library.runtime;
