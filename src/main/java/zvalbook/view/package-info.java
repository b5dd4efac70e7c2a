/**
 * Snapshots to HTML, plain text and JSON. The table is worded once, as {@link zvalbook.view.kit.Text}, and then set in
 * either form. Nothing here touches a VM.
 */
package zvalbook.view;
