/** Bytes to tokens, with the modes of the engine's lexer. Source is in Latin-1, one char to a byte. */
package zvalbook.syntax.lex;
