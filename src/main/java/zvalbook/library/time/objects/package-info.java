/** DateTime and its kin, and the functions that take or make their objects. */
package zvalbook.library.time.objects;
