/**
 * The preg functions. A PCRE pattern is translated into the syntax of Joni, which matches bytes as PCRE does, and which
 * is not loaded until the first pattern is compiled.
 */
package zvalbook.library.regex;
