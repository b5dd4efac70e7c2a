package zvalbook.compiler.code;

import java.util.Set;

/** A class as it was written. A notebook keeps it, to tell an edit from a second run and to compile the class again. */
public interface ClassSource {
    /** A constant by its name: a global one's {@code member} is empty. */
    record ConstantName(Symbol symbol, String member) {}

    /** Whether the two differ in no more than layout, comments and place. */
    boolean saysTheSameAs(ClassSource other);

    /** The constants from outside that its own constants, cases and defaults are worked out from. */
    Set<ConstantName> constantsRead();

    /** A new declaration, compiled against what the names mean now. */
    ClassDeclaration compileAgain();
}
