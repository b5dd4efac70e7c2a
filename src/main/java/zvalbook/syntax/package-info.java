/** PHP source as tokens and as a tree. This package has what its parts share: errors, warnings and kinds of source. */
package zvalbook.syntax;
