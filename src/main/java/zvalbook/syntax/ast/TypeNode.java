package zvalbook.syntax.ast;

import java.util.List;

/** A declared type. */
public sealed interface TypeNode extends Node {
    /** A class, or a builtin type that is no keyword: {@code int}, {@code null}, {@code self} and so on. */
    record Named(Name name, int line) implements TypeNode {}

    /** {@code array}, {@code callable} or {@code static}, in lower case. */
    record Keyword(String name, int line) implements TypeNode {}

    /** {@code ?type}. */
    record NullableType(TypeNode type, int line) implements TypeNode {}

    /** {@code A|B}, where a member may be an intersection. */
    record Union(List<TypeNode> types, int line) implements TypeNode {}

    /** {@code A&B}. */
    record Intersection(List<TypeNode> types, int line) implements TypeNode {}
}
