package zvalbook.syntax.ast;

/** Any part of the syntax tree. */
public interface Node {
    /**
     * The line that Zend's AST gives this node. For most nodes that is the line of the first child, not of the keyword
     * or operator; a node without children has the line that the lexer had reached when the node was complete.
     */
    int line();
}
