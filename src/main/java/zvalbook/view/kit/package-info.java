/** The parts that views are made of, each with a form in HTML and one in plain text. */
package zvalbook.view.kit;
