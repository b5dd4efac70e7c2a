/** PHP's tokenizer extension, on the lexer that compiles our code. */
package zvalbook.library.tokenizer;
