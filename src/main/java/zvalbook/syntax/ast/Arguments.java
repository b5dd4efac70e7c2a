package zvalbook.syntax.ast;

import java.util.List;

/**
 * The parentheses of a call.
 *
 * @param firstClassCallable whether they hold just {@code ...}, which makes a closure in place of the call
 * @param endLine the line of the closing parenthesis
 */
public record Arguments(List<Argument> list, boolean firstClassCallable, int endLine) {}
