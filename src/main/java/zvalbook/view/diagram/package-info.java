/** The boxes and arrows of {@code %graph}. */
package zvalbook.view.diagram;
