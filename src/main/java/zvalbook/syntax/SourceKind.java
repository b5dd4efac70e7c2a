package zvalbook.syntax;

/** Where source text comes from, which decides how it starts and may end. */
public enum SourceKind {
    FILE,
    CODE,
    CELL
}
