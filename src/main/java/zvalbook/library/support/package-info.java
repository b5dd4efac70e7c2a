/** What several topics of the library share. */
package zvalbook.library.support;
