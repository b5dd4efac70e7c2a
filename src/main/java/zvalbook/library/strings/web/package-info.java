/** Escaping text for HTML, and reading and writing URLs and their queries. */
package zvalbook.library.strings.web;
