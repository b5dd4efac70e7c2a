/** PHP's random extension: the functions, the engine classes and Randomizer. */
package zvalbook.library.random;
