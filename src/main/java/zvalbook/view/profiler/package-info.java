/** What {@code %%profile} shows: a chart, flame graphs and the busiest lines. */
package zvalbook.view.profiler;
