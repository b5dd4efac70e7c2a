package zvalbook.syntax;

import java.util.List;

/**
 * A parsed file, eval string or notebook cell.
 *
 * @param warnings what PHP's lexer reports, in order, before anything is compiled
 * @param endLine the line on which the source ends, which is that of the implicit return
 */
public record Program(List<Stmt> statements, List<SyntaxWarning> warnings, int endLine) {}
