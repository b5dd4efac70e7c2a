package zvalbook.compiler.expr;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpString;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;

/** The start of a method call: on what it is made, and whether the compiler can tell which method it will reach. */
final class MethodCalls extends Part<ExpressionUnit> {
    MethodCalls(ExpressionUnit unit) {
        super(unit);
    }

    Operand onObject(Expr.MethodCall call, Access access) {
        int mark = unit.chains.open();
        Operand object;
        if (Shapes.isThis(call.object())) {
            object = unit.fetches.thisObject();
        } else {
            object = unit.expressions.link(call.object());
            if (call.nullsafe()) {
                unit.chains.jumpIfNull(object, access);
            }
        }
        Operand name = methodName(call.name());
        ClassScope owner = unit.scope.knownClass();
        FunctionCode.Header callee = null;
        if (object.is(OperandKind.UNUSED) && name.isConstant() && owner != null) {
            callee = owner.methods.get(Symbol.lowerCase(name.value().toString()));
        }
        if (callee != null && !callee.modifiers().has(Modifiers.PRIVATE | Modifiers.FINAL)) {
            callee = null;
        }
        if (call.arguments().firstClassCallable() && unit.chains.skipsSince(mark)) {
            throw error("Cannot combine nullsafe operator with Closure creation");
        }
        Instruction start = code.emit(Opcode.INIT_METHOD_CALL, object, name);
        return unit.calls.finish(start, call.arguments(), callee, call.name().line());
    }

    private Operand methodName(Expr expr) {
        Operand name = value(expr);
        if (name.isConstant() && !(name.value() instanceof PhpString)) {
            throw error("Method name must be a string");
        }
        return name;
    }

    Operand onClass(Expr.StaticCall call) {
        String hooked = propertyOfParentHook(call);
        if (hooked != null) {
            return onParentHook(call, hooked);
        }
        Operand owner = unit.classNames.link(call.classRef());
        Operand name = methodName(call.name());
        FunctionCode.Header callee = null;
        if (name.isConstant()) {
            String key = Symbol.lowerCase(name.value().toString());
            if (key.equals("__construct")) {
                name = Operand.UNUSED;
            } else {
                callee = knownMethod(owner, key);
            }
        }
        Instruction start = code.emit(Opcode.INIT_STATIC_METHOD_CALL, owner, name);
        return unit.calls.finish(start, call.arguments(), callee, call.name().line());
    }

    /** The name in {@code parent::$name::get()} or {@code parent::$name::set()}. */
    private static @Nullable String propertyOfParentHook(Expr.StaticCall call) {
        if (call.classRef() instanceof Expr.StaticPropertyFetch property
                && !property.parenthesized()
                && property.classRef() instanceof Name owner
                && ClassNames.fetchOf(owner) == ClassFetch.PARENT
                && property.name() instanceof Expr.StringLiteral name
                && call.name() instanceof Expr.StringLiteral hook
                && (Symbol.sameName(hook.value(), "get") || Symbol.sameName(hook.value(), "set"))) {
            return name.value();
        }
        return null;
    }

    private Operand onParentHook(Expr.StaticCall call, String property) {
        String hook = ((Expr.StringLiteral) call.name()).value();
        String refusal = "Must not use parent::$" + property + "::" + hook + "() ";
        String current = unit.scope.hookedProperty();
        if (unit.scope.owner() == null) {
            throw error("Cannot use \"parent\" when no class scope is active");
        } else if (call.arguments().firstClassCallable()) {
            throw error("Cannot create Closure for parent property hook call");
        } else if (current == null) {
            throw error(refusal + "outside a property hook");
        } else if (!current.equals(property)) {
            throw error(refusal + "in a different property ($" + current + ")");
        }
        String kind = unit.scope.function().substring(("$" + current + "::").length());
        if (!Symbol.sameName(kind, hook)) {
            throw error(refusal + "in a different property hook (" + kind + ")");
        }
        Instruction start = code.emit(Opcode.INIT_PARENT_PROPERTY_HOOK_CALL, code.text(property));
        start.detail = Symbol.sameName(hook, "get") ? Detail.Hook.GET : Detail.Hook.SET;
        return unit.calls.finish(start, call.arguments(), null, call.name().line());
    }

    private FunctionCode.@Nullable Header knownMethod(Operand owner, String key) {
        ClassScope current = unit.scope.owner();
        if (owner.isConstant()) {
            String className = owner.value().toString();
            return current != null && Symbol.sameName(current.name, className)
                    ? current.methods.get(key)
                    : source.known.method(className, key, code.assumptions);
        }
        return owner.fetch() == ClassFetch.SELF && unit.scope.knownClass() != null ? current.methods.get(key) : null;
    }
}
