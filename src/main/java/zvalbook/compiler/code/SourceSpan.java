package zvalbook.compiler.code;

/** The lines that a declaration takes up in a file or a cell. */
public record SourceSpan(String file, int line, int endLine) {}
