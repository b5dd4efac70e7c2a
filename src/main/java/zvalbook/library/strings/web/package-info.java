/** Escaping text for HTML and mail, and reading and writing URLs and their queries. */
package zvalbook.library.strings.web;
