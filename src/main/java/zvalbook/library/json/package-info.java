/** JSON, read and written straight from and to PHP's values, with PHP's flags and error codes. */
package zvalbook.library.json;
