/**
 * PHP's array functions. Each builds its result the way the engine does, since that decides what a snapshot shows:
 * whether the result is an argument shared once more, whether it is packed or hashed, and its capacity.
 */
package zvalbook.library.arrays;
