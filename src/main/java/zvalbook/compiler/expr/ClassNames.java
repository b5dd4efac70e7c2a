package zvalbook.compiler.expr;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.NameOrExpr;

/** References to classes: by name, by {@code self}, {@code parent} or {@code static}, or by an expression. */
public final class ClassNames extends Part<ExpressionUnit> {
    ClassNames(ExpressionUnit unit) {
        super(unit);
    }

    public static @Nullable ClassFetch fetchOf(Name name) {
        return name.kind() == Name.Kind.UNQUALIFIED ? fetchOf(name.text()) : null;
    }

    public static @Nullable ClassFetch fetchOf(String name) {
        return switch (Symbol.lowerCase(name)) {
            case "self" -> ClassFetch.SELF;
            case "parent" -> ClassFetch.PARENT;
            case "static" -> ClassFetch.STATIC;
            default -> null;
        };
    }

    /** The full name of a class that is not given as self, parent or static. */
    public String resolve(Name name) {
        if (fetchOf(name.text()) != null) {
            throw error("'" + name.spelling() + "' is an invalid class name");
        }
        return source.names.resolve(Symbol.Kind.CLASS, name);
    }

    /** The full name of a class where self, parent and static have no meaning. */
    public String resolveAs(Name name, String role) {
        if (fetchOf(name) != null) {
            throw error("Cannot use \"" + name.text() + "\" as " + role + ", as it is reserved");
        }
        return resolve(name);
    }

    /** Checks the name of a class that is being declared or used as a type. */
    public void checkNotReserved(String name, String role) {
        if (NameScope.isReservedClassName(name)) {
            throw error("Cannot use \"" + name + "\" as " + role + " as it is reserved");
        }
        if (name.equals("_")) {
            source.report(DeclarationMessages.underscoreAsName(role));
        }
    }

    /** The reference as a name, if it is one or a constant string; else null. */
    public @Nullable Name asName(NameOrExpr reference) {
        if (reference instanceof Name name) {
            return name;
        }
        Value constant = unit.folder.fold((Expr) reference);
        return constant == null ? null : nameIn(constant);
    }

    Operand operand(NameOrExpr reference) {
        if (reference instanceof Name name) {
            return operand(name);
        }
        return operandFrom(value((Expr) reference));
    }

    /** As {@link #operand}, where the class is a link in a chain that a {@code ?->} may skip. */
    Operand link(NameOrExpr reference) {
        return reference instanceof Expr expr ? operandFrom(unit.expressions.link(expr)) : operand(reference);
    }

    private Operand operandFrom(Operand value) {
        if (value.isConstant()) {
            return operand(nameIn(value.value()));
        }
        return code.result(code.emit(Opcode.FETCH_CLASS, Operand.UNUSED, value), OperandKind.VAR);
    }

    private Operand operand(Name name) {
        ClassFetch fetch = fetchOf(name);
        if (fetch == null) {
            return code.text(resolve(name));
        }
        // In a constant expression a missing class is an error only once it is evaluated.
        if (!unit.isInitializer) {
            checkAvailable(fetch);
        }
        return Operand.of(fetch);
    }

    private Name nameIn(Value constant) {
        if (!(constant instanceof PhpString)) {
            throw error("Illegal class name");
        }
        String text = constant.toString();
        if (fetchOf(text) != null) {
            return new Name(text, Name.Kind.UNQUALIFIED, source.line);
        }
        return new Name(text.startsWith("\\") ? text.substring(1) : text, Name.Kind.FULLY_QUALIFIED, source.line);
    }

    public void checkAvailable(ClassFetch fetch) {
        if (!unit.scope.isClassKnown()) {
            return;
        }
        if (unit.scope.owner() == null) {
            throw error("Cannot use \"" + Symbol.lowerCase(fetch.name()) + "\" when no class scope is active");
        }
        if (fetch == ClassFetch.PARENT && unit.scope.owner().parent == null) {
            throw error("Cannot use \"parent\" when current class scope has no parent");
        }
    }

    /** The value of {@code reference::class}, if the compiler can tell it. */
    public @Nullable String knownName(NameOrExpr reference) {
        if (reference instanceof Expr expr && !Shapes.isLiteral(expr)) {
            return null;
        }
        Name name = asName(reference);
        ClassFetch fetch = fetchOf(name);
        if (fetch == null) {
            return resolve(name);
        }
        checkAvailable(fetch);
        ClassScope owner = unit.scope.knownClass();
        if (owner == null || fetch == ClassFetch.STATIC) {
            return null;
        }
        return fetch == ClassFetch.SELF ? owner.name : owner.parent;
    }

    Operand fetchName(NameOrExpr reference) {
        String known = knownName(reference);
        if (known != null) {
            return code.text(known);
        }
        if (reference instanceof Name || reference instanceof Expr.StringLiteral) {
            return code.compute(Opcode.FETCH_CLASS_NAME, operand(reference));
        }
        Operand object = value((Expr) reference);
        if (object.isConstant()) {
            throw error("Cannot use \"::class\" on " + TypeNames.ofValue(object.value()));
        }
        return code.compute(Opcode.FETCH_CLASS_NAME, object);
    }

    Operand instanceOf(Expr.Instanceof test) {
        Operand object = value(test.operand());
        if (object.isConstant()) {
            return Operand.constant(Tag.FALSE);
        }
        Operand type = operand(test.classRef());
        if (type.isTemporary()) {
            code.last().extended = Instruction.QUIET;
        }
        return code.compute(Opcode.INSTANCEOF, object, type);
    }
}
