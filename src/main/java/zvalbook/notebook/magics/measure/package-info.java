/** The magics that measure what code costs. */
package zvalbook.notebook.magics.measure;
