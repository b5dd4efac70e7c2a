/** Makes the wheel and the conda recipe from the jar. It runs in the build, and is not in the jar. */
package zvalbook.cli.dist;
