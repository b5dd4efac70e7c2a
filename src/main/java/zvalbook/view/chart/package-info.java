/** Charts, as SVG images and as plain text. {@link zvalbook.view.chart.Chart} draws lines, and {@link zvalbook.view.chart.BarChart} bars. */
package zvalbook.view.chart;
