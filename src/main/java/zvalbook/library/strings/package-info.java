/**
 * PHP's string functions. Besides its answer, each keeps PHP's memory behaviour: whether the result is an argument
 * shared, an interned string or a new block, and how much room that block asks for.
 */
package zvalbook.library.strings;
