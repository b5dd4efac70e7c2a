package zvalbook.compiler.code;

/** What a {@code const} statement says of one constant. */
public record ConstantDeclaration(Initializer value, AttributeList attributes) implements Detail {}
