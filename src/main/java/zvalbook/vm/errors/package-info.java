/** The ways in which running code is warned, stopped or watched. */
package zvalbook.vm.errors;
