package zvalbook.compiler.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Modifiers;

/**
 * A compiled class, interface, trait or enum, before it is linked to its parent and interfaces. Class names are
 * resolved. It owns its initializers and methods, and lives until a notebook replaces its class.
 *
 * @param name an anonymous class's goes on, after a NUL, with its file, line and a counter
 * @param modifiers abstract, final and readonly
 * @param interfaces those written, with Stringable added for {@code __toString}, and UnitEnum and BackedEnum for an enum
 * @param backingType LONG or STRING for a backed enum
 * @param properties in order of declaration, promoted ones included; an enum's are name and value
 * @param source kept only where a name may be declared again
 * @param memory what it takes in PHP, unless it is part of the main script or of a cell
 */
public record ClassDeclaration(
        PhpString name,
        Kind kind,
        Modifiers modifiers,
        @Nullable String parent,
        List<String> interfaces,
        TraitUse traits,
        @Nullable Type backingType,
        AttributeList attributes,
        CodeString docComment,
        List<Constant> constants,
        List<Property> properties,
        List<FunctionCode> methods,
        PhpString file,
        int line,
        int endLine,
        @Nullable ClassSource source,
        CodeMemory.@Nullable Blocks memory)
        implements Detail, Annotated {

    /** The magic methods that an enum may not have. */
    public static final List<String> FORBIDDEN_IN_ENUMS = List.of(
            "__construct",
            "__destruct",
            "__clone",
            "__get",
            "__set",
            "__unset",
            "__isset",
            "__toString",
            "__debugInfo",
            "__serialize",
            "__unserialize",
            "__sleep",
            "__wakeup",
            "__set_state");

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
            boolean isCase,
            AttributeList attributes,
            CodeString docComment)
            implements Annotated {}

    /** A property. Its default is the one that is written. */
    public record Property(
            PhpString name,
            Modifiers modifiers,
            @Nullable DeclaredType type,
            @Nullable Initializer defaultValue,
            @Nullable Hooks hooks,
            boolean isPromoted,
            AttributeList attributes,
            CodeString docComment)
            implements Annotated {}

    /**
     * The hooks of a property, as methods named {@code $name::get} and {@code $name::set}.
     *
     * @param isVirtual whether none of them mentions {@code $this->name}, so that the property needs no zval
     */
    public record Hooks(
            @Nullable FunctionCode get, @Nullable FunctionCode set, boolean isVirtual) {}

    /** Its methods, and then the hooks of its properties. */
    public List<FunctionCode> functions() {
        List<FunctionCode> functions = new ArrayList<>(methods);
        for (Property property : properties) {
            if (property.hooks() != null) {
                functions.add(property.hooks().get());
                functions.add(property.hooks().set());
            }
        }
        functions.removeAll(Collections.singleton(null));
        return functions;
    }

    public SourceSpan span() {
        return new SourceSpan(file.toString(), line, endLine);
    }

    /** Itself, its constants and its properties. */
    public List<Annotated> annotated() {
        List<Annotated> parts = new ArrayList<>(List.of(this));
        parts.addAll(constants);
        parts.addAll(properties);
        return parts;
    }

    /** The names of its parent, interfaces and traits. */
    public List<String> lineage() {
        List<String> names = new ArrayList<>(interfaces);
        names.addAll(traits.names());
        if (parent != null) {
            names.add(parent);
        }
        return names;
    }

    /** See {@link FunctionCode#moveTo}. */
    public void moveCodeTo(ClassDeclaration later, Heap heap) {
        FunctionCode.moveAll(functions(), later.functions(), heap);
        FunctionCode.moveAll(computedInitializers(), later.computedInitializers(), heap);
        List<Annotated> mine = annotated();
        List<Annotated> theirs = later.annotated();
        for (int i = 0; i < mine.size(); i++) {
            mine.get(i).docComment().copyFrom(theirs.get(i).docComment(), heap);
        }
    }

    private List<FunctionCode> computedInitializers() {
        return initializers()
                .filter(Initializer.Computed.class::isInstance)
                .map(initializer -> ((Initializer.Computed) initializer).code())
                .toList();
    }

    private Stream<Initializer> initializers() {
        return Stream.concat(
                        constants.stream().map(Constant::value),
                        properties.stream().map(Property::defaultValue))
                .filter(Objects::nonNull);
    }

    public void release(Heap heap) {
        initializers().forEach(initializer -> initializer.release(heap));
        functions().forEach(function -> function.release(heap));
        annotated().forEach(part -> part.releaseAnnotations(heap));
        traits.release(heap);
        heap.releaseTemporary(file);
        if (memory != null) {
            memory.close();
        }
    }
}
