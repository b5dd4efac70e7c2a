package zvalbook.compiler.stmt;

import java.util.List;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Access;
import zvalbook.compiler.expr.Destructuring;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.heap.Tag;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;

/** Compiles a statement: conditions and loops here, and the rest by handing it to the part that knows its kind. */
public final class Statements extends Part<StatementUnit> {
    /** The statements of the file, while its top level is being compiled. */
    public List<Stmt> fileStatements = List.of();

    Statements(StatementUnit unit) {
        super(unit);
    }

    public void compile(Stmt statement) {
        source.line = statement.line();
        int first = code.instructions.size();
        if (statement instanceof Stmt.Expression expression) {
            unit.expressions.discard(value(expression.expr()));
        } else if (statement instanceof Stmt.Block block) {
            for (Stmt inner : block.statements()) {
                compile(inner);
            }
        } else if (statement instanceof Stmt.Echo echo) {
            for (Expr value : echo.values()) {
                code.emit(Opcode.ECHO, value(value));
            }
        } else if (statement instanceof Stmt.Return exit) {
            new Returns(unit).compile(exit.value());
        } else if (statement instanceof Stmt.If conditional) {
            conditional(conditional);
        } else if (statement instanceof Stmt.For loop) {
            forLoop(loop);
        } else if (statement instanceof Stmt.Foreach loop) {
            foreach(loop);
        } else if (statement instanceof Stmt.While loop) {
            whileLoop(loop.condition(), loop.body(), true);
        } else if (statement instanceof Stmt.DoWhile loop) {
            whileLoop(loop.condition(), loop.body(), false);
        } else if (statement instanceof Stmt.Unset unset) {
            for (Expr variable : unset.variables()) {
                source.line = variable.line();
                unit.fetches.unset(variable);
            }
        } else if (!(statement instanceof Stmt.Nop)) {
            compileRarer(statement);
        }
        code.markStatement(first, statement.line());
    }

    private void compileRarer(Stmt statement) {
        if (statement instanceof Stmt.InlineHtml html) {
            code.emit(Opcode.ECHO, code.text(html.text()));
        } else if (statement instanceof Stmt.CellResult result) {
            code.emit(Opcode.CELL_RESULT, value(result.expr()));
        } else if (statement instanceof Stmt.Switch selection) {
            new SwitchStatement(unit).compile(selection);
        } else if (statement instanceof Stmt.Break jump) {
            unit.jumps.leaveLoop("break", jump.depth());
        } else if (statement instanceof Stmt.Continue jump) {
            unit.jumps.leaveLoop("continue", jump.depth());
        } else if (statement instanceof Stmt.Goto jump) {
            unit.jumps.goTo(jump.label());
        } else if (statement instanceof Stmt.Label label) {
            unit.jumps.label(label.name());
        } else if (statement instanceof Stmt.Try attempt) {
            new TryStatement(unit).compile(attempt);
        } else if (statement instanceof Stmt.Global global) {
            for (Expr.Variable variable : global.variables()) {
                global(variable);
            }
        } else if (statement instanceof Stmt.Static declaration) {
            for (Stmt.StaticVar variable : declaration.variables()) {
                unit.statics.declare(variable);
            }
        } else if (statement instanceof Stmt.FunctionDecl function) {
            unit.declare(function);
        } else if (statement instanceof Stmt.ClassDecl type) {
            unit.declare(type);
        } else if (statement instanceof Stmt.Declare declare) {
            declare(declare);
        } else {
            throw error("__HALT_COMPILER() can only be used from the outermost scope");
        }
    }

    private void conditional(Stmt.If conditional) {
        Label end = new Label();
        List<Stmt.Branch> branches = conditional.branches();
        for (int i = 0; i < branches.size(); i++) {
            Stmt.Branch branch = branches.get(i);
            Label next = new Label();
            int test = code.instructions.size();
            code.jump(Opcode.JMPZ, value(branch.condition()), next);
            if (i > 0) {
                code.markStatement(test, branch.condition().line());
            }
            compile(branch.body());
            if (i < branches.size() - 1 || conditional.otherwise() != null) {
                source.line = branch.condition().line();
                code.jump(end);
            }
            code.place(next);
        }
        if (conditional.otherwise() != null) {
            compile(conditional.otherwise());
        }
        code.place(end);
    }

    /** The condition stands below the body, so that each turn takes one jump. */
    private void whileLoop(Expr condition, Stmt body, boolean testsFirst) {
        Jumps.Enclosure loop = unit.jumps.enter(Jumps.Kind.LOOP, Operand.UNUSED);
        if (testsFirst) {
            code.jump(loop.again);
        }
        Label start = code.place(new Label());
        compile(body);
        code.place(loop.again);
        int test = code.instructions.size();
        code.jump(Opcode.JMPNZ, value(condition), start);
        code.markStatement(test, condition.line());
        unit.jumps.leave();
    }

    private void forLoop(Stmt.For loop) {
        unit.expressions.discard(lastOf(loop.init()));
        Label test = new Label();
        code.jump(test);
        Jumps.Enclosure enclosure = unit.jumps.enter(Jumps.Kind.LOOP, Operand.UNUSED);
        Label start = code.place(new Label());
        compile(loop.body());
        code.place(enclosure.again);
        int step = code.instructions.size();
        unit.expressions.discard(lastOf(loop.step()));
        code.place(test);
        code.jump(Opcode.JMPNZ, lastOf(loop.conditions()), start);
        code.markStatement(step, loop.line());
        unit.jumps.leave();
    }

    private Operand lastOf(List<Expr> expressions) {
        Operand result = Operand.constant(Tag.TRUE);
        for (Expr expr : expressions) {
            unit.expressions.discard(result);
            result = value(expr);
        }
        return result;
    }

    private void foreach(Stmt.Foreach loop) {
        if (loop.keyByRef()) {
            throw error("Key element cannot be a reference");
        } else if (loop.key() instanceof Expr.ArrayLiteral) {
            throw error("Cannot use list as key element");
        }
        boolean byRef = loop.byRef() || Shapes.bindsReference(loop.value());
        Expr expr = loop.subject();
        Operand subject = byRef && Shapes.isVariable(expr) && Shapes.isWritable(expr)
                ? unit.fetches.reference(expr)
                : value(expr);
        if (byRef) {
            unit.fetches.separateIfCall(expr, subject);
        }
        Instruction reset = code.emit(byRef ? Opcode.FE_RESET_RW : Opcode.FE_RESET_R, subject);
        Operand state = code.result(reset, OperandKind.VAR);
        Jumps.Enclosure enclosure = unit.jumps.enter(Jumps.Kind.FOREACH, state);
        code.aim(reset, enclosure.end);
        code.place(enclosure.again);
        int fetch = code.instructions.size();
        nextElement(loop, state, byRef, enclosure.end);
        code.markStatement(fetch, loop.line());
        compile(loop.body());
        source.line = loop.line();
        code.jump(enclosure.again);
        unit.jumps.leave();
        code.emit(Opcode.FE_FREE, state);
    }

    private void nextElement(Stmt.Foreach loop, Operand state, boolean byRef, Label end) {
        if (Shapes.isThis(loop.value())) {
            throw error("Cannot re-assign $this");
        }
        Operand variable = unit.fetches.compiledVariable(loop.value(), Access.READ);
        Operand element = variable != null ? variable : code.temporary(OperandKind.VAR);
        Instruction fetch = code.aim(code.emit(byRef ? Opcode.FE_FETCH_RW : Opcode.FE_FETCH_R, state, element), end);
        if (loop.value() instanceof Expr.ArrayLiteral pattern) {
            new Destructuring(unit).consume(pattern, element);
        } else if (variable == null) {
            unit.assignments.assign(loop.value(), element, byRef);
        }
        if (loop.key() != null) {
            unit.assignments.assign(loop.key(), code.result(fetch, OperandKind.TMP), false);
        }
    }

    private void global(Expr.Variable variable) {
        source.line = variable.line();
        Operand name = name(variable.name());
        if (Shapes.isThis(variable)) {
            throw error("Cannot use $this as global variable");
        }
        Operand local = unit.fetches.compiledVariable(variable, Access.READ);
        if (local != null) {
            code.emit(Opcode.BIND_GLOBAL, local, name);
            return;
        }
        Instruction fetch = code.emit(Opcode.FETCH_W, name);
        fetch.extended = Instruction.GLOBAL | Instruction.KEEP_NAME;
        Operand global = code.result(fetch, OperandKind.VAR);
        unit.assignments.assign(new Expr.Variable(unit.expressions.standIn(name), source.line), global, true);
    }

    private void declare(Stmt.Declare declare) {
        for (Constant directive : declare.directives()) {
            if (!Shapes.isLiteral(directive.value())) {
                boolean isEncoding = Symbol.sameName(directive.name(), "encoding");
                throw error(
                        isEncoding
                                ? "Encoding must be a literal"
                                : "declare(" + directive.name() + ") value must be a literal");
            }
            switch (Symbol.lowerCase(directive.name())) {
                case "strict_types" -> strictTypes(declare, directive.value());
                case "encoding" -> {
                    // The parser has already warned that it is ignored.
                    if (!comesFirst(declare, false)) {
                        throw error("Encoding declaration pragma must be the very first statement in the script");
                    }
                }
                // Ticks only call the functions that register_tick_function() was given, and there is no such builtin.
                case "ticks" -> {}
                default -> source.report(Severity.COMPILE_WARNING, "Unsupported declare '" + directive.name() + "'");
            }
        }
        if (declare.body() != null) {
            compile(declare.body());
        }
    }

    private void strictTypes(Stmt.Declare declare, Expr value) {
        if (!comesFirst(declare, true)) {
            throw error("strict_types declaration must be the very first statement in the script");
        } else if (declare.body() != null) {
            throw error("strict_types declaration must not use block mode");
        }
        if (!(value instanceof Expr.IntLiteral flag) || flag.value() > 1) {
            throw error("strict_types declaration must have 0 or 1 as its value");
        }
        source.strictTypes |= flag.value() == 1;
    }

    /** Whether nothing but declare statements, and perhaps empty ones, stands before this one in the file. */
    public boolean comesFirst(Stmt statement, boolean allowsEmpty) {
        for (Stmt earlier : fileStatements) {
            if (earlier == statement) {
                return true;
            }
            if (!(earlier instanceof Stmt.Declare) && !(allowsEmpty && earlier instanceof Stmt.Nop)) {
                break;
            }
        }
        return false;
    }
}
