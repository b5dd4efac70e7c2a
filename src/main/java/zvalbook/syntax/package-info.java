/**
 * Bytes to tokens to a tree of records, for the grammar of PHP 8.5. Start at {@link zvalbook.syntax.Parser}.
 *
 * <p>Source text, literals and names are Java strings in ISO 8859-1, one char a byte. The tree keeps every distinction
 * that Zend's AST keeps, and no more where that decides which opcodes come out: {@code $a} and <code>${'a'}</code> are
 * the same node. Checks that PHP makes in its compiler are not made here.
 */
@NullMarked
package zvalbook.syntax;

import org.jspecify.annotations.NullMarked;
