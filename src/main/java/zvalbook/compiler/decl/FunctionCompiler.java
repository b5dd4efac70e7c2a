package zvalbook.compiler.decl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Signature;
import zvalbook.syntax.ast.Stmt;

/** Declares functions and closures in the unit that encloses them. */
public final class FunctionCompiler extends Part<Unit> {
    public FunctionCompiler(Unit enclosing) {
        super(enclosing);
    }

    public FunctionCode stub(Stmt.FunctionDecl function) {
        return new FunctionBody(source, sourceOf(function, null)).compile();
    }

    /** A function at the top level exists as soon as it is compiled; any other, when its declaration is run. */
    public void declare(Stmt.FunctionDecl function, boolean isTopLevel) {
        String name = source.names.qualify(function.name());
        if (!source.claim(Symbol.Kind.FUNCTION, function.name())) {
            throw error("Cannot redeclare function " + name + "() (previously declared as local import)");
        } else if (Symbol.sameName(name, "__autoload")) {
            throw error("__autoload() is no longer supported, use spl_autoload_register() instead");
        } else if (Symbol.sameName(function.name(), "assert")) {
            throw error("Defining a custom assert() function is not allowed, as the function has special semantics");
        }
        FunctionSource written = sourceOf(function, function.body());
        if (isTopLevel) {
            source.environment.declare(
                    new FunctionBody(source, written).compile().retain());
            source.known.arrived(Symbol.of(Symbol.Kind.FUNCTION, name));
        } else {
            Instruction declare = code.emit(Opcode.DECLARE_FUNCTION, code.text(Symbol.lowerCase(name)));
            declare.detail = nested(function, written);
        }
    }

    private FunctionSource sourceOf(Stmt.FunctionDecl function, @Nullable Node body) {
        Scope scope = new Scope(FunctionCode.Kind.FUNCTION, source.names.qualify(function.name()), null, false);
        return new FunctionSource(
                scope, Modifiers.NONE, function.signature(), body, List.of(), function.line(), function.endLine());
    }

    Operand closure(Expr.Closure closure) {
        checkUses(closure.uses());
        return lambda(
                closure, closure.signature(), closure.isStatic(), closure.body(), closure.uses(), closure.endLine());
    }

    Operand arrow(Expr.ArrowFunction arrow) {
        return lambda(arrow, arrow.signature(), arrow.isStatic(), arrow.body(), Captures.of(arrow), arrow.endLine());
    }

    private void checkUses(List<Expr.ClosureUse> uses) {
        Set<String> seen = new HashSet<>();
        for (Expr.ClosureUse use : uses) {
            if (use.name().equals("this")) {
                throw error("Cannot use $this as lexical variable");
            } else if (Shapes.isSuperglobal(use.name())) {
                throw error("Cannot use auto-global as lexical variable");
            } else if (!seen.add(use.name())) {
                throw error("Cannot use variable $" + use.name() + " twice");
            }
        }
    }

    private Operand lambda(
            Expr node, Signature signature, boolean isStatic, Node body, List<Expr.ClosureUse> captures, int endLine) {
        Scope outer = unit.scope;
        Scope scope = new Scope(
                FunctionCode.Kind.CLOSURE, closureName(node.line()), outer.owner(), outer.hasThis() && !isStatic);
        Modifiers modifiers = new Modifiers(Modifiers.PUBLIC | (isStatic ? Modifiers.STATIC : 0));
        FunctionSource written = new FunctionSource(scope, modifiers, signature, body, captures, node.line(), endLine);

        Instruction declare = code.emit(Opcode.DECLARE_LAMBDA_FUNCTION);
        Operand closure = code.result(declare, OperandKind.TMP);
        for (int i = 0; i < captures.size(); i++) {
            Expr.ClosureUse capture = captures.get(i);
            source.line = capture.line();
            if (body instanceof Expr) {
                code.nameVariable(source.nameOf(capture));
            }
            Instruction bind = code.emit(Opcode.BIND_LEXICAL, closure, code.variable(capture.name()));
            bind.detail = new Detail.StaticPosition(i);
            bind.extended = written.captureFlags(capture);
        }
        FunctionCode compiled = nested(node, written);
        declare.detail = compiled;
        unit.usesThis |= compiled.header().usesThis();
        source.line = endLine;
        return closure;
    }

    private String closureName(int line) {
        if (source.evaluator.has(Behaviour.CLOSURES_HAVE_NO_PLACE)) {
            return source.names.qualify("{closure}");
        }
        Scope outer = unit.scope;
        String place;
        if (!outer.isFunction()) {
            place = source.file.toString();
        } else if (outer.kind() == FunctionCode.Kind.METHOD) {
            // The whole name of an anonymous class, with the place that follows its NUL.
            place = outer.owner().name + "::" + outer.function() + "()";
        } else {
            place = outer.kind() == FunctionCode.Kind.CLOSURE ? outer.function() : outer.function() + "()";
        }
        return "{closure:" + place + ":" + line + "}";
    }

    /** A node is compiled once, even if the code around it is compiled again. */
    private FunctionCode nested(Node node, FunctionSource written) {
        FunctionCode compiled = unit.functionsByNode.get(node);
        if (compiled == null) {
            compiled = new FunctionBody(source, written).compile();
            unit.functionsByNode.put(node, compiled);
            unit.functions.add(compiled);
        }
        return compiled;
    }
}
