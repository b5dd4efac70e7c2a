package zvalbook.syntax;

import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** A diagnostic that does not stop the parse. */
public record SyntaxWarning(PhpMessage<Severity> message, int line) {}
