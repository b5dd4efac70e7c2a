package zvalbook.compiler.decl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.expr.Part;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.PropertyHook;
import zvalbook.syntax.ast.Signature;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.TypeNode;

/** Compiles the hooks of one property, each as a method with the signature that the property's type implies. */
final class PropertyHooks extends Part<Unit> {
    private final ClassScope owner;
    private final String name;
    private final Modifiers modifiers;
    private final @Nullable TypeNode type;

    PropertyHooks(Unit unit, String name, Modifiers modifiers, @Nullable TypeNode type) {
        super(unit);
        this.owner = unit.scope.owner();
        this.name = name;
        this.modifiers = modifiers;
        this.type = type;
    }

    ClassDeclaration.Hooks compile(List<PropertyHook> hooks) {
        if (modifiers.has(Modifiers.READONLY) || owner.modifiers.has(Modifiers.READONLY)) {
            throw error("Hooked properties cannot be readonly");
        } else if (hooks.isEmpty()) {
            throw error("Property hook list must not be empty");
        }
        Map<String, FunctionCode> byKind = new HashMap<>();
        for (PropertyHook hook : hooks) {
            source.line = hook.line();
            if (byKind.put(Symbol.lowerCase(hook.name()), compile(hook)) != null) {
                source.line = hook.line();
                throw error("Cannot redeclare property hook \"" + hook.name() + "\"");
            }
        }
        return new ClassDeclaration.Hooks(byKind.get("get"), byKind.get("set"), !owner.backedProperties.contains(name));
    }

    private FunctionCode compile(PropertyHook hook) {
        Modifiers own = modifiersOf(hook);
        boolean isGet = Symbol.sameName(hook.name(), "get");
        if (!isGet && !Symbol.sameName(hook.name(), "set")) {
            throw error(
                    "Unknown hook \"" + hook.name() + "\" for property " + label() + ", expected \"get\" or \"set\"");
        } else if (isGet && hook.hasParameterList()) {
            throw error("get hook of property " + label() + " must not have a parameter list");
        }
        int line = hook.line();
        Signature written = hook.signature();
        Signature signature = new Signature(
                written.attributes(),
                written.returnsRef(),
                isGet ? List.of() : List.of(parameterOf(hook)),
                isGet ? type : new TypeNode.Named(new Name("void", Name.Kind.UNQUALIFIED, line), line),
                written.isGenerator(),
                written.docComment());
        Node body = hook.shortBody() == null
                ? hook.body()
                : isGet ? returning(hook.shortBody()) : storing(hook.shortBody());
        Scope scope = new Scope(FunctionCode.Kind.METHOD, "$" + name + "::" + hook.name(), owner, true);
        return new FunctionBody(
                        source, new FunctionSource(scope, own, signature, body, List.of(), line, hook.endLine()))
                .compile();
    }

    private Modifiers modifiersOf(PropertyHook hook) {
        boolean hasBody = hook.body() != null || hook.shortBody() != null;
        boolean isFinal = hook.modifiers().has(Modifiers.FINAL);
        boolean isPrivate = modifiers.has(Modifiers.PRIVATE);
        boolean isAbstract =
                owner.kind == ClassDeclaration.Kind.INTERFACE || (modifiers.has(Modifiers.ABSTRACT) && !hasBody);
        if (modifiers.has(Modifiers.STATIC)) {
            throw error("Cannot declare hooks for static property");
        } else if (isFinal && isPrivate) {
            throw error("Property hook cannot be both final and private");
        } else if (isAbstract && hasBody) {
            throw error("Abstract property hook cannot have body");
        } else if (isAbstract && (isPrivate || isFinal)) {
            throw error("Property hook cannot be both abstract and " + (isPrivate ? "private" : "final"));
        } else if (!isAbstract && !hasBody) {
            throw error("Non-abstract property hook must have a body");
        }
        return new Modifiers(hook.modifiers().bits() | Modifiers.PUBLIC | (isAbstract ? Modifiers.ABSTRACT : 0));
    }

    private Param parameterOf(PropertyHook hook) {
        if (!hook.hasParameterList()) {
            return new Param(List.of(), Modifiers.NONE, type, false, false, "value", null, null, null, hook.line());
        }
        if (hook.signature().params().size() != 1) {
            throw error(hook.name() + " hook of property " + label() + " must accept exactly one parameters");
        }
        Param param = hook.signature().params().get(0);
        String refusal = "Parameter $" + param.name() + " of " + hook.name() + " hook " + label() + " must not ";
        if (param.byRef() || param.variadic()) {
            throw error(refusal + (param.byRef() ? "be pass-by-reference" : "be variadic"));
        } else if (param.defaultValue() != null) {
            throw error(refusal + "have a default value");
        } else if ((param.type() == null) != (type == null)) {
            throw error("Type of parameter $" + param.name() + " of hook " + label()
                    + "::set must be compatible with property type");
        }
        return param;
    }

    private static Stmt returning(Expr value) {
        return new Stmt.Return(value, value.line());
    }

    private Stmt storing(Expr value) {
        int line = value.line();
        Expr self = new Expr.Variable(new Expr.StringLiteral("this", line), line);
        Expr target = new Expr.PropertyFetch(self, new Expr.StringLiteral(name, line), false, line);
        return new Stmt.Expression(new Expr.Assign(target, value, line), line);
    }

    private String label() {
        return owner.displayName() + "::$" + name;
    }
}
