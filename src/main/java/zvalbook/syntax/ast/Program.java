package zvalbook.syntax.ast;

import java.util.List;
import java.util.Map;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SyntaxWarning;

/**
 * A parsed file, eval string or notebook cell.
 *
 * @param warnings what PHP's lexer reports, in order, before anything is compiled
 * @param constructs the first line of each that it uses, in the order in which the parser met them
 * @param endLine the line on which the source ends, which is that of the implicit return
 */
public record Program(
        List<Stmt> statements, List<SyntaxWarning> warnings, Map<Construct, Integer> constructs, int endLine) {}
