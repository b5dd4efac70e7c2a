package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpString;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.NameOrExpr;
import zvalbook.syntax.print.Printer;

/** Calls of functions, methods and constructors: an INIT that pushes a frame, the arguments, and a DO. */
final class Calls extends Part<ExpressionUnit> {
    /** The ASSERT_CHECK before each call of assert(), which shares the call's result. */
    private final IdentityHashMap<Instruction, Instruction> assertChecks = new IdentityHashMap<>();
    /** Whether the arguments at hand are already being compiled twice; nesting that would be exponential. */
    private boolean inBothForms;

    Calls(ExpressionUnit unit) {
        super(unit);
    }

    /** Compiles any kind of call, leaving the chain open. */
    Operand compile(Expr expr, Access access) {
        if (expr instanceof Expr.FuncCall call) {
            return function(call, access);
        } else if (expr instanceof Expr.MethodCall call) {
            return new MethodCalls(unit).onObject(call, access);
        } else if (expr instanceof Expr.StaticCall call) {
            return new MethodCalls(unit).onClass(call);
        }
        return pipe((Expr.Binary) expr, access);
    }

    private Operand function(Expr.FuncCall call, Access access) {
        Arguments arguments = call.arguments();
        Name name = nameOf(call.callee());
        if (name == null) {
            return dynamic(value((Expr) call.callee()), arguments, call.line());
        }
        String resolved = source.names.resolve(Symbol.Kind.FUNCTION, name);
        boolean fallsBack = source.names.fallsBack(Symbol.Kind.FUNCTION, name);
        String globalKey = Symbol.lowerCase(fallsBack ? name.text() : resolved);
        if (globalKey.equals("assert") && !arguments.firstClassCallable()) {
            return assertion(call, resolved, fallsBack);
        }
        if (globalKey.equals("define") && !arguments.list().isEmpty()) {
            expectConstant(arguments.list().get(0).value());
        }
        if (fallsBack) {
            return inNamespace(call, resolved, name.text(), access);
        }
        if (Shapes.arePositional(arguments)) {
            Operand inlined = new InlinedFunctions(unit, arguments.list()).compile(globalKey, access);
            if (inlined != null) {
                return inlined;
            }
        }
        FunctionCode.Header callee = source.known.function(resolved, code.assumptions);
        if (callee == null) {
            return dynamic(code.text(resolved), arguments, call.line());
        }
        if (isFrameless(globalKey, arguments, access)) {
            return code.result(frameless(globalKey, arguments), OperandKind.TMP);
        }
        return finish(
                code.emit(Opcode.INIT_FCALL, Operand.UNUSED, code.text(globalKey)), arguments, callee, call.line());
    }

    private static @Nullable Name nameOf(NameOrExpr callee) {
        if (callee instanceof Expr.StringLiteral literal) {
            String text = literal.value();
            return new Name(
                    text.startsWith("\\") ? text.substring(1) : text, Name.Kind.FULLY_QUALIFIED, literal.line());
        }
        return callee instanceof Name name ? name : null;
    }

    /** A cell that defines a constant may be replacing it, so the code after that must not inline the old value. */
    private void expectConstant(Expr name) {
        if (name instanceof Expr.StringLiteral literal) {
            source.known.expect(Symbol.of(Symbol.Kind.CONSTANT, literal.value()));
        }
    }

    private Operand dynamic(Operand callee, Arguments arguments, int line) {
        Instruction start;
        if (callee.value() instanceof PhpString string) {
            String name = string.toString();
            int colon = name.lastIndexOf(':');
            start = colon > 0 && name.charAt(colon - 1) == ':'
                    ? code.emit(
                            Opcode.INIT_STATIC_METHOD_CALL,
                            code.text(name.substring(0, colon - 1)),
                            code.text(name.substring(colon + 1)))
                    : code.emit(Opcode.INIT_FCALL_BY_NAME, Operand.UNUSED, callee);
        } else {
            start = code.emit(Opcode.INIT_DYNAMIC_CALL, Operand.UNUSED, callee);
        }
        return finish(start, arguments, null, line);
    }

    /** If the global function has a frameless form, both calls are compiled and run time picks one. */
    private Operand inNamespace(Expr.FuncCall call, String resolved, String global, Access access) {
        String key = Symbol.lowerCase(global);
        if (inBothForms || !isFrameless(key, call.arguments(), access) || !source.known.isBuiltinFunction(key)) {
            return finish(startInNamespace(resolved, global), call.arguments(), null, call.line());
        }
        inBothForms = true;
        Label frameless = new Label();
        Label end = new Label();
        code.jump(Opcode.JMP_FRAMELESS, code.text(Symbol.lowerCase(resolved)), frameless);
        Operand result = finish(startInNamespace(resolved, global), call.arguments(), null, call.line());
        source.line = call.line();
        code.jump(end);
        code.place(frameless);
        code.setResult(frameless(key, call.arguments()), result);
        code.place(end);
        inBothForms = false;
        return result;
    }

    private Instruction startInNamespace(String resolved, String global) {
        Instruction start = code.emit(Opcode.INIT_NS_FCALL_BY_NAME, Operand.UNUSED, code.text(resolved));
        code.setData(start, code.text(global));
        return start;
    }

    /** The builtins that the engine calls without a frame, and so without copying their arguments. */
    private static boolean isFrameless(String key, Arguments arguments, Access access) {
        int count = arguments.list().size();
        boolean exists =
                switch (key) {
                    case "dechex", "is_numeric" -> count == 1;
                    case "class_exists", "dirname", "implode", "trim" -> count == 1 || count == 2;
                    case "max", "min", "preg_match", "property_exists", "str_contains", "str_starts_with" -> count == 2;
                    case "in_array", "strpos", "strstr", "strtr", "substr" -> count == 2 || count == 3;
                    case "preg_replace", "str_replace" -> count == 3;
                    default -> false;
                };
        return exists && access == Access.READ && Shapes.arePositional(arguments);
    }

    private Instruction frameless(String key, Arguments arguments) {
        int line = source.line;
        Operand[] operands = {Operand.UNUSED, Operand.UNUSED, Operand.UNUSED};
        for (int i = 0; i < arguments.list().size(); i++) {
            operands[i] = value(arguments.list().get(i).value());
        }
        Instruction call = code.emit(Opcode.FRAMELESS_ICALL, operands[0], operands[1]);
        code.setData(call, operands[2]);
        call.extended = arguments.list().size();
        call.detail = new Detail.BuiltinName(key);
        call.line = line;
        return call;
    }

    /** A lone condition gets its own source text as the message. */
    private Operand assertion(Expr.FuncCall call, String resolved, boolean fallsBack) {
        Label end = new Label();
        Instruction check = code.jump(Opcode.ASSERT_CHECK, Operand.UNUSED, end);
        FunctionCode.Header callee = fallsBack ? null : source.known.function("assert", code.assumptions);
        Instruction start = fallsBack
                ? startInNamespace(resolved, "assert")
                : code.emit(
                        callee == null ? Opcode.INIT_FCALL_BY_NAME : Opcode.INIT_FCALL,
                        Operand.UNUSED,
                        code.text("assert"));
        List<Argument> arguments = new ArrayList<>(call.arguments().list());
        if (arguments.size() == 1) {
            Argument condition = arguments.get(0);
            String label = condition.name() == null ? "" : condition.name() + ": ";
            boolean escapes = !source.evaluator.has(Behaviour.PRINTED_CODE_HAS_RAW_CONTROLS);
            String text =
                    "assert(" + (condition.unpack() ? "..." : label) + Printer.print(condition.value(), escapes) + ")";
            Expr message = new Expr.StringLiteral(text, source.line);
            arguments.add(new Argument(condition.name() == null ? null : "description", message, false, source.line));
        }
        Operand result =
                finish(start, new Arguments(arguments, false, call.arguments().endLine()), callee, call.line());
        assertChecks.put(code.last(), check);
        code.place(end);
        return code.setResult(check, result);
    }

    /** The check before an assert() must not leave a result that the call itself no longer has. */
    void resultDiscarded(Instruction call) {
        Instruction check = assertChecks.get(call);
        if (check != null) {
            code.setResult(check, Operand.UNUSED);
        }
    }

    Operand instantiate(Operand type, Arguments arguments, Expr creation) {
        if (arguments.firstClassCallable()) {
            throw error("Cannot create Closure for new expression");
        }
        Instruction start = code.emit(Opcode.NEW, type);
        Operand object = code.result(start, OperandKind.VAR);
        unit.expressions.discard(finish(start, arguments, null, creation.line()));
        return object;
    }

    /** {@code $x |> f(...)} calls f directly, with a copy so that it cannot take the value by reference. */
    private Operand pipe(Expr.Binary pipe, Access access) {
        if (pipe.right() instanceof Expr.ArrowFunction arrow && !arrow.parenthesized()) {
            throw error("Arrow functions on the right hand side of |> must be parenthesized");
        }
        Operand input = value(pipe.left());
        if (input.is(OperandKind.CV) || input.is(OperandKind.VAR)) {
            input = code.compute(Opcode.QM_ASSIGN, input);
        }
        int line = source.line;
        Arguments arguments =
                new Arguments(List.of(new Argument(null, unit.expressions.standIn(input), false, line)), false, line);
        Expr call;
        if (pipe.right() instanceof Expr.FuncCall f && f.arguments().firstClassCallable() && !isAssert(f)) {
            call = new Expr.FuncCall(f.callee(), arguments, f.line());
        } else if (pipe.right() instanceof Expr.StaticCall m && m.arguments().firstClassCallable()) {
            call = new Expr.StaticCall(m.classRef(), m.name(), arguments, m.line());
        } else if (pipe.right() instanceof Expr.MethodCall m && m.arguments().firstClassCallable() && !m.nullsafe()) {
            call = new Expr.MethodCall(m.object(), m.name(), arguments, false, m.line());
        } else {
            Operand callee = value(pipe.right());
            return dynamic(callee, arguments, source.line);
        }
        return unit.fetches.fetch(call, access, false);
    }

    /** The text of a piped condition is not at hand for assert's message. */
    private static boolean isAssert(Expr.FuncCall call) {
        Name name = nameOf(call.callee());
        return name != null && Symbol.sameName(name.text(), "assert");
    }

    /** Sends the arguments to the frame that {@code start} pushes, and makes the call. */
    Operand finish(Instruction start, Arguments arguments, FunctionCode.@Nullable Header callee, int line) {
        if (arguments.firstClassCallable()) {
            return code.compute(Opcode.CALLABLE_CONVERT, Operand.UNUSED);
        }
        start.extended = new ArgumentSender(unit, callee).send(arguments.list());
        Instruction call = code.emit(callOpcode(start, callee));
        call.line = line;
        return code.result(call, OperandKind.VAR);
    }

    /** The more the compiler knows of the callee, the fewer checks the opcode has to make. */
    private Opcode callOpcode(Instruction start, FunctionCode.@Nullable Header callee) {
        if (start.opcode == Opcode.INIT_FCALL_BY_NAME || start.opcode == Opcode.INIT_NS_FCALL_BY_NAME) {
            return Opcode.DO_FCALL_BY_NAME;
        }
        if (callee == null) {
            return Opcode.DO_FCALL;
        }
        boolean warns = callee.attributes().watchCalls();
        if (start.opcode != Opcode.INIT_FCALL) {
            // Only builtins come from no file.
            return warns || callee.file().isEmpty() ? Opcode.DO_FCALL : Opcode.DO_UCALL;
        }
        if (warns) {
            return Opcode.DO_FCALL_BY_NAME;
        }
        return callee.file().isEmpty() ? Opcode.DO_ICALL : Opcode.DO_UCALL;
    }
}
