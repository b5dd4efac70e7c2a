/** Places boxes and routes the arrows between them. It knows their sizes and links, and none of their words. */
package zvalbook.view.diagram.layout;
