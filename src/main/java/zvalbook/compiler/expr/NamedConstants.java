package zvalbook.compiler.expr;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;

/** Constants, class constants and magic constants: inlined where their value is known, and fetched where not. */
public final class NamedConstants extends Part<ExpressionUnit> {
    private static final String HALT_OFFSET = "__COMPILER_HALT_OFFSET__";

    NamedConstants(ExpressionUnit unit) {
        super(unit);
    }

    Operand fetch(Name name) {
        Value known = known(name);
        if (known != null) {
            return Operand.constant(known);
        }
        String resolved = source.names.resolve(Symbol.Kind.CONSTANT, name);
        Operand result = code.compute(Opcode.FETCH_CONSTANT, Operand.UNUSED, code.text(resolved));
        if (source.names.fallsBack(Symbol.Kind.CONSTANT, name)) {
            code.setData(code.last(), code.text(name.text()));
        }
        return result;
    }

    Operand fetch(Expr.ClassConstFetch constant) {
        Value known = known(constant);
        if (known != null) {
            return Operand.constant(known);
        }
        Operand owner = unit.classNames.operand(constant.classRef());
        Operand name = value(constant.name());
        if (name.value() instanceof PhpString text) {
            name = code.text(text.toString());
        }
        return code.compute(Opcode.FETCH_CLASS_CONSTANT, owner, name);
    }

    Operand fetch(Expr.MagicConst constant) {
        Value known = known(constant);
        if (known != null) {
            return Operand.constant(known);
        }
        return code.compute(Opcode.FETCH_CLASS_NAME, Operand.of(ClassFetch.SELF));
    }

    @Nullable
    Value known(Name name) {
        String resolved = source.names.resolve(Symbol.Kind.CONSTANT, name);
        boolean fallsBack = source.names.fallsBack(Symbol.Kind.CONSTANT, name);
        String global = fallsBack ? name.text() : resolved;
        if (source.haltOffset >= 0 && global.equals(HALT_OFFSET)) {
            return PhpInt.of(source.haltOffset);
        }
        Value keyword = keyword(global);
        return keyword != null ? keyword : known(resolved);
    }

    /** The value of the constant with this full name. */
    @Nullable
    Value known(String name) {
        Value keyword = keyword(name);
        if (keyword != null || !unit.inlinesConstants) {
            return keyword;
        }
        return hold(source.known.constant(name, code.assumptions));
    }

    /** The value of true, false or null, in any case of letters. */
    public static @Nullable Value keyword(String name) {
        if (name.length() > "false".length()) {
            return null;
        }
        return switch (Symbol.lowerCase(name)) {
            case "true" -> Tag.TRUE;
            case "false" -> Tag.FALSE;
            case "null" -> Tag.NULL;
            default -> null;
        };
    }

    @Nullable
    Value known(Expr.ClassConstFetch constant) {
        Name written = unit.classNames.asName(constant.classRef());
        Value name = unit.folder.fold(constant.name());
        if (written == null || !(name instanceof PhpString) || !unit.inlinesConstants) {
            return null;
        }
        ClassFetch fetch = ClassNames.fetchOf(written);
        ClassScope owner = unit.scope.owner();
        String className = fetch == null ? unit.classNames.resolve(written) : null;
        boolean isOwn = fetch == null
                ? owner != null && Symbol.sameName(owner.name, className)
                : fetch == ClassFetch.SELF && unit.scope.knownClass() != null;
        if (isOwn) {
            // A repeat comes after the compilation that lent these values has ended.
            return source.purpose == Compilation.Purpose.REPEAT ? null : owner.constantValues.get(name.toString());
        }
        return fetch != null ? null : hold(source.known.classConstant(className, name.toString(), code.assumptions));
    }

    @Nullable
    Value known(Expr.MagicConst constant) {
        Scope scope = unit.scope;
        ClassScope owner = scope.owner();
        boolean inTrait = owner != null && owner.kind == ClassDeclaration.Kind.TRAIT;
        return switch (constant.kind()) {
            case LINE -> PhpInt.of(constant.line());
            case FILE -> source.heap.intern(source.file.toString());
            case DIR -> source.keep(source.heap.string(source.directory()));
            case FUNCTION -> source.nameOf(scope);
            case METHOD ->
                scope.kind() == FunctionCode.Kind.METHOD
                        ? source.keep(source.heap.string(owner.name + "::" + scope.function()))
                        : source.nameOf(scope);
            case CLASS -> inTrait ? null : source.heap.intern(owner == null ? "" : owner.name);
            case TRAIT -> source.heap.intern(inTrait ? owner.name : "");
            case PROPERTY -> source.heap.intern(Objects.requireNonNullElse(scope.hookedProperty(), ""));
            case NAMESPACE -> source.keep(source.heap.string(source.names.namespace()));
        };
    }

    /** A warning's handler may run, and declare the constant anew, before the code is finished. */
    private @Nullable Value hold(@Nullable Value borrowed) {
        return borrowed == null ? null : source.keep(borrowed.retain());
    }
}
