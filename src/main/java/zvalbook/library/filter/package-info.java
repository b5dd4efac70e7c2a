/** PHP's filter extension: filter_var(), which validates or sanitizes a value. */
package zvalbook.library.filter;
