package zvalbook.compiler.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.syntax.Modifiers;

/**
 * A compiled class, interface, trait or enum, before it is linked to its parent and interfaces. Class names are
 * resolved. It owns its initializers and methods, and lives as long as the VM.
 *
 * @param name an anonymous class's goes on, after a NUL, with its file, line and a counter
 * @param modifiers abstract, final and readonly
 * @param interfaces those written, with Stringable added for {@code __toString}, and UnitEnum and BackedEnum for an enum
 * @param backingType LONG or STRING for a backed enum
 * @param properties in order of declaration, promoted ones included; an enum's are name and value
 */
public record ClassDeclaration(
        PhpString name,
        Kind kind,
        Modifiers modifiers,
        @Nullable String parent,
        List<String> interfaces,
        List<String> traits,
        @Nullable Type backingType,
        List<String> attributes,
        List<Constant> constants,
        List<Property> properties,
        List<FunctionCode> methods,
        PhpString file,
        int line) {

    /** The keyword that declared it. */
    public enum Kind {
        CLASS,
        INTERFACE,
        TRAIT,
        ENUM
    }

    /** A constant, or an enum case, whose value is then the backing value or null. Visibility is filled in. */
    public record Constant(
            PhpString name,
            Modifiers modifiers,
            @Nullable DeclaredType type,
            @Nullable Initializer value,
            boolean isCase) {}

    /** A property. Without a default it starts uninitialised; an untyped one that declares none has the default null. */
    public record Property(
            PhpString name,
            Modifiers modifiers,
            @Nullable DeclaredType type,
            @Nullable Initializer defaultValue) {}
}
