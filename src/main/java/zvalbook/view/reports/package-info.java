/** What the other magics show, a class to each. */
package zvalbook.view.reports;
