package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;

/** Compiles an expression by handing it to the part that knows its kind, and disposes of unused results. */
public final class Expressions extends Part<ExpressionUnit> {
    /** Nodes whose value has been computed already. */
    private final IdentityHashMap<Expr, Operand> computed = new IdentityHashMap<>();
    /** While the target of {@code ??=} is read, the copies of its parts that the write will need again. */
    private @Nullable List<Copy> copies;

    /** A second hold on the value of a node. */
    record Copy(Expr node, Operand value) {}

    Expressions(ExpressionUnit unit) {
        super(unit);
    }

    public Operand compile(Expr expr) {
        int mark = unit.chains.open();
        return unit.chains.close(mark, link(expr), expr);
    }

    /** Compiles an expression but leaves its chain open, so that a {@code ?->} in it also skips what follows. */
    Operand link(Expr written) {
        source.line = unit.folder.lineOf(written);
        if (!computed.isEmpty() && computed.containsKey(written)) {
            return computed.remove(written);
        }
        if (copies != null) {
            return copied(written);
        }
        Value folded = unit.folder.valueOf(written);
        if (folded != null) {
            return Operand.constant(folded);
        }
        Expr remainder = unit.folder.remainderOf(written);
        int line = source.line;
        Operand result = remainder == written ? dispatch(written) : compile(remainder);
        if (unit.isInitializer && (written instanceof Expr.Binary || written instanceof Expr.ArrayDimFetch)) {
            // The engine evaluates a constant expression's tree, so an operation is on the line where it starts.
            code.last().line = line;
        }
        return result;
    }

    /** Whether a node must go through {@link #link}, whatever it looks like. */
    boolean isSubstituted(Expr expr) {
        return (!computed.isEmpty() && computed.containsKey(expr))
                || unit.folder.valueOf(expr) != null
                || (copies != null && Shapes.isCall(expr));
    }

    /** A node that stands for a value that has been computed. It is of a kind that is neither variable nor literal. */
    public Expr standIn(Operand value) {
        Expr node = new Expr.Interpolation(List.of(), source.line);
        computed.put(node, value);
        return node;
    }

    static boolean isStandIn(Expr expr) {
        return expr instanceof Expr.Interpolation node && node.parts().isEmpty();
    }

    void startCopying() {
        copies = new ArrayList<>();
    }

    List<Copy> stopCopying() {
        List<Copy> made = copies;
        copies = null;
        return made;
    }

    /** Makes the next compilation of each node use its copy. */
    void reuse(List<Copy> made) {
        for (Copy copy : made) {
            computed.put(copy.node(), copy.value());
        }
    }

    private Operand copied(Expr expr) {
        List<Copy> made = stopCopying();
        Operand value = compile(expr);
        copies = made;
        made.add(new Copy(
                expr, value.isTemporary() ? code.result(code.emit(Opcode.COPY_TMP, value), value.kind()) : value));
        return value;
    }

    private Operand dispatch(Expr expr) {
        if (Shapes.isVariable(expr) || Shapes.isCall(expr)) {
            return unit.fetches.link(expr, Access.READ, false);
        } else if (expr instanceof Expr.IntLiteral literal) {
            return Operand.constant(PhpInt.of(literal.value()));
        } else if (expr instanceof Expr.StringLiteral literal) {
            return code.text(literal.value());
        } else if (expr instanceof Expr.FloatLiteral literal) {
            return Operand.constant(PhpFloat.of(literal.value()));
        } else if (expr instanceof Expr.Binary binary) {
            return unit.operators.binary(binary);
        } else if (expr instanceof Expr.Assign assign) {
            return unit.assignments.assign(assign.target(), assign.value());
        } else if (expr instanceof Expr.AssignOp assign) {
            return unit.assignments.compound(assign);
        } else if (expr instanceof Expr.AssignRef assign) {
            return unit.assignments.bind(assign.target(), assign.source());
        } else if (expr instanceof Expr.Unary unary) {
            return unit.operators.unary(unary);
        } else if (expr instanceof Expr.Ternary ternary) {
            return unit.operators.ternary(ternary);
        } else if (expr instanceof Expr.Cast cast) {
            return unit.operators.cast(cast);
        } else if (expr instanceof Expr.ArrayLiteral array) {
            return new ArrayLiterals(unit).compile(array);
        } else if (expr instanceof Expr.Interpolation interpolation) {
            return new Rope(unit).interpolate(interpolation);
        } else if (expr instanceof Expr.ConstFetch constant) {
            return new NamedConstants(unit).fetch(constant.name());
        } else if (expr instanceof Expr.New creation) {
            return unit.calls.instantiate(unit.classNames.operand(creation.classRef()), creation.arguments(), expr);
        }
        return dispatchRarer(expr);
    }

    private Operand dispatchRarer(Expr expr) {
        if (expr instanceof Expr.Isset isset) {
            return unit.fetches.isset(isset.operand(), false);
        } else if (expr instanceof Expr.Empty empty) {
            return unit.fetches.isset(empty.operand(), true);
        } else if (expr instanceof Expr.ClassConstFetch constant) {
            return new NamedConstants(unit).fetch(constant);
        } else if (expr instanceof Expr.MagicConst constant) {
            return new NamedConstants(unit).fetch(constant);
        } else if (expr instanceof Expr.ClassNameFetch fetch) {
            return unit.classNames.fetchName(fetch.classRef());
        } else if (expr instanceof Expr.Instanceof test) {
            return unit.classNames.instanceOf(test);
        } else if (expr instanceof Expr.Closure closure) {
            return unit.closure(closure);
        } else if (expr instanceof Expr.ArrowFunction arrow) {
            return unit.arrowFunction(arrow);
        } else if (expr instanceof Expr.NewAnonymous creation) {
            Operand type = unit.anonymousClass(creation.declaration());
            return unit.calls.instantiate(type, creation.arguments(), expr);
        } else if (expr instanceof Expr.Match match) {
            return new MatchExpression(unit).compile(match);
        } else if (expr instanceof Expr.Print print) {
            code.emit(Opcode.ECHO, value(print.operand()));
            return Operand.constant(PhpInt.of(1));
        } else if (expr instanceof Expr.Throw thrown) {
            code.emit(Opcode.THROW, value(thrown.operand()));
            return Operand.constant(Tag.TRUE);
        } else if (expr instanceof Expr.Yield yielded) {
            return yieldValue(yielded);
        } else if (expr instanceof Expr.YieldFrom yielded) {
            return yieldFrom(yielded);
        } else if (expr instanceof Expr.Include include) {
            Instruction run = code.emit(Opcode.INCLUDE_OR_EVAL, value(include.operand()));
            run.detail = new Detail.Include(include.kind());
            if (include.kind() == Expr.IncludeKind.INCLUDE || include.kind() == Expr.IncludeKind.REQUIRE) {
                source.known.expectDeclarationsOf(include.operand());
            }
            return code.result(run, OperandKind.VAR);
        } else if (expr instanceof Expr.ShellExec command) {
            return shellCommand(command);
        }
        return voidCast((Expr.VoidCast) expr);
    }

    /** Unlike {@link #discard} it leaves a call its result, so that {@code #[NoDiscard]} counts it as used. */
    private Operand voidCast(Expr.VoidCast cast) {
        Operand unused = value(cast.operand());
        if (unused.isTemporary()) {
            code.emit(Opcode.FREE, unused);
        }
        return Operand.NULL;
    }

    private Operand shellCommand(Expr.ShellExec command) {
        source.report(DeclarationMessages.backticks());
        int line = command.line();
        Arguments arguments = new Arguments(List.of(new Argument(null, command.command(), false, line)), false, line);
        return value(new Expr.FuncCall(new Name("shell_exec", Name.Kind.FULLY_QUALIFIED, line), arguments, line));
    }

    private Operand yieldValue(Expr.Yield yielded) {
        checkInFunction();
        Operand key = yielded.key() == null ? Operand.UNUSED : value(yielded.key());
        Expr expr = yielded.value();
        Operand value;
        if (expr == null) {
            value = Operand.UNUSED;
        } else {
            value = unit.returnsRef && Shapes.isVariable(expr) ? unit.fetches.reference(expr) : value(expr);
        }
        Instruction instruction = code.emit(Opcode.YIELD, value, key);
        if (unit.returnsRef && expr != null && Shapes.isCall(expr)) {
            instruction.extended = Instruction.RETURNS_FUNCTION;
        }
        return code.result(instruction, OperandKind.VAR);
    }

    private Operand yieldFrom(Expr.YieldFrom yielded) {
        checkInFunction();
        if (unit.returnsRef) {
            throw error("Cannot use \"yield from\" inside a by-reference generator");
        }
        return code.compute(Opcode.YIELD_FROM, value(yielded.operand()));
    }

    private void checkInFunction() {
        if (!unit.scope.isFunction()) {
            throw error("The \"yield\" expression can only be used inside a function");
        }
    }

    /** Drops a value: by telling the instruction that made it not to, or else with a FREE. */
    public void discard(Operand value) {
        if (value.isTemporary()) {
            int position = code.position() - 1;
            while (code.instructions.get(position).opcode == Opcode.END_SILENCE) {
                position--;
            }
            Instruction producer = code.instructions.get(position);
            if (!value.isResultOf(producer) || !spareResult(producer)) {
                code.emit(Opcode.FREE, value);
            }
        }
    }

    /** Returns whether the instruction's result needs no FREE, after changing it to that end if it can be. */
    private boolean spareResult(Instruction producer) {
        switch (producer.opcode) {
            case BOOL, BOOL_NOT -> {
                return true;
            }
            case POST_INC -> producer.opcode = Opcode.PRE_INC;
            case POST_DEC -> producer.opcode = Opcode.PRE_DEC;
            case POST_INC_OBJ -> producer.opcode = Opcode.PRE_INC_OBJ;
            case POST_DEC_OBJ -> producer.opcode = Opcode.PRE_DEC_OBJ;
            case POST_INC_STATIC_PROP -> producer.opcode = Opcode.PRE_INC_STATIC_PROP;
            case POST_DEC_STATIC_PROP -> producer.opcode = Opcode.PRE_DEC_STATIC_PROP;
            case ASSIGN, ASSIGN_DIM, ASSIGN_OBJ, ASSIGN_STATIC_PROP -> {}
            case ASSIGN_OP, ASSIGN_DIM_OP, ASSIGN_OBJ_OP, ASSIGN_STATIC_PROP_OP -> {}
            case PRE_INC, PRE_DEC, PRE_INC_OBJ, PRE_DEC_OBJ, PRE_INC_STATIC_PROP, PRE_DEC_STATIC_PROP -> {}
            case ASSIGN_REF, ASSIGN_OBJ_REF, ASSIGN_STATIC_PROP_REF, YIELD, INCLUDE_OR_EVAL -> {}
            case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME -> unit.calls.resultDiscarded(producer);
            default -> {
                return false;
            }
        }
        code.setResult(producer, Operand.UNUSED);
        return true;
    }
}
