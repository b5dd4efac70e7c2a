/** PHP's hash extension, on the JDK's digests and on hash4j. */
package zvalbook.library.hash;
