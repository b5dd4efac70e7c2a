/** What {@code %mark} and {@code %diff} show. */
package zvalbook.view.leaks;
