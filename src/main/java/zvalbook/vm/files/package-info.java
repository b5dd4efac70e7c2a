/**
 * The one way from a VM to files. {@link zvalbook.vm.ProcessFiles} takes names as scripts write them, and hands
 * them to a {@link zvalbook.vm.files.FileSystem}: the disk, or an overlay that keeps all changes to itself.
 */
package zvalbook.vm.files;
