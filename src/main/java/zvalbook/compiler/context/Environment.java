package zvalbook.compiler.context;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.Severity;

/** The VM as the compiler sees it. PHP compiles against what is already declared, and declares as it compiles. */
public interface Environment {
    Heap heap();

    /** A function that exists now, by its lower-case name. */
    FunctionCode.@Nullable Header function(String key);

    /** Whether the name is that of one of PHP's own functions, classes or constants, which cannot be declared again. */
    boolean isBuiltin(Symbol symbol);

    /** Whether a later cell may declare the user's names again, as in a notebook. */
    boolean allowsRedeclaring();

    /** Whether the user's code has declared the name. */
    boolean isUsers(Symbol symbol);

    /** What files of this name have declared, in whatever folder. */
    Set<Symbol> declaredIn(String fileName);

    /** Whether a class is built from a name that has just been edited, or from one of those {@code expected} to be. */
    boolean awaitsEdit(String classKey, Set<Symbol> expected);

    /** Throws if the user has interrupted. */
    void pollInterrupt();

    /** The borrowed value of a constant that exists now and is not deprecated. */
    @Nullable
    Value constant(Symbol symbol);

    /** The borrowed value of a public class constant, if the class is declared and the value already known. */
    @Nullable
    Value classConstant(String classKey, String name);

    /** A method of a class that is declared, if it is public. */
    FunctionCode.@Nullable Header method(String classKey, String methodKey);

    /** Hears of all code as it is finished, so that whatever holds literals can be found. */
    void compiled(FunctionCode code);

    /** Hears of every class declaration as it is finished. */
    void compiled(ClassDeclaration declaration);

    /** Takes over a count on the arguments of an attribute, which last as long as the VM. */
    void keep(Initializer attribute);

    /** The same for the attributes of a global constant. */
    void keep(AttributeList attributes);

    /** Declares a top-level function, taking over the compiler's count on it. */
    void declare(FunctionCode function);

    /** Declares a top-level class now. Returns false if it needs a class that does not exist yet. */
    boolean tryDeclare(ClassDeclaration declaration);

    /** A number that makes the name of an anonymous class unique. */
    int nextAnonymousClassNumber();

    /** The {@code precision} setting, for folding floats into strings. */
    int precision();

    /** In Latin-1, for the {@code __DIR__} of code that is in no file. */
    String workingDirectory();

    /** Reports a warning or a deprecation. */
    void report(Severity severity, String message, PhpString file, int line);
}
