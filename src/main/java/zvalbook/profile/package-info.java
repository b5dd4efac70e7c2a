/** All that differs between the versions of PHP that a VM can model. No other package names a version. */
package zvalbook.profile;
