/** What {@code %%compare} and {@code %%scale} show. */
package zvalbook.view.measure;
