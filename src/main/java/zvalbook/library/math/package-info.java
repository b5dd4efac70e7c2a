/** PHP's mathematical functions: floats, rounding, bases, random numbers and bcmath's arbitrary precision. */
package zvalbook.library.math;
