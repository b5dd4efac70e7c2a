/**
 * The messages that differ between versions of PHP, by topic. A method is the key of one message: it takes the
 * arguments, and gives the level or class and the words for each range of versions.
 */
package zvalbook.profile.messages;
