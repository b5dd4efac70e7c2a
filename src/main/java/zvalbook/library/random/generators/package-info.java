/** Generators of random bits, and numbers drawn from them. A seed gives the same numbers as it does in PHP. */
package zvalbook.library.random.generators;
