/**
 * Snapshots to HTML, plain text and JSON. The table is worded once, as {@link zvalbook.view.Text}, and then set in
 * either form. Nothing here touches a VM.
 */
package zvalbook.view;
