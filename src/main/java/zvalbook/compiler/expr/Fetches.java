package zvalbook.compiler.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.Tag;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.UnaryOperator;

/**
 * Variables, elements and properties. The fetches of a chain such as {@code $a[f()][g()]} are <em>delayed</em> until
 * all its offsets, and the value to be assigned, have been computed: a fetch for writing yields a pointer into an
 * array, which any code run after it could leave dangling.
 */
public final class Fetches extends Part<ExpressionUnit> {
    private boolean assignedResponseHeader;

    Fetches(ExpressionUnit unit) {
        super(unit);
    }

    Operand fetch(Expr expr, Access access, boolean byRef) {
        int mark = unit.chains.open();
        return unit.chains.close(mark, link(expr, access, byRef), expr);
    }

    /** Fetches a place that is about to be bound by reference. */
    public Operand reference(Expr expr) {
        checkNotNullsafe(expr);
        return fetch(expr, Access.WRITE, true);
    }

    void checkNotNullsafe(Expr expr) {
        if (Shapes.isNullsafe(expr)) {
            throw error("Cannot take reference of a nullsafe chain");
        }
    }

    /** As {@link #fetch}, leaving the chain open. */
    Operand link(Expr expr, Access access, boolean byRef) {
        source.line = expr.line();
        List<Instruction> delayed = new ArrayList<>(2);
        Operand result = prepare(expr, access, byRef, delayed);
        flush(delayed);
        return result;
    }

    /** Emits the delayed fetches and returns the last, which the caller may turn into the operation itself. */
    @Nullable
    Instruction flush(List<Instruction> delayed) {
        Instruction last = null;
        for (Instruction fetch : delayed) {
            last = code.append(fetch);
        }
        delayed.clear();
        return last;
    }

    /** Emits the code for the names and offsets in a chain, and adds its fetches to the list. */
    Operand prepare(Expr expr, Access access, boolean byRef, List<Instruction> delayed) {
        if (unit.expressions.isSubstituted(expr)) {
            return temporary(expr, access);
        } else if (expr instanceof Expr.Variable variable) {
            return variable(variable, access, delayed);
        } else if (expr instanceof Expr.ArrayDimFetch element) {
            return element(element, access, byRef, delayed);
        } else if (expr instanceof Expr.PropertyFetch property) {
            return property(property, access, byRef, delayed);
        } else if (expr instanceof Expr.StaticPropertyFetch property) {
            Operand owner = unit.classNames.link(property.classRef());
            Instruction fetch = delay(Opcode.FETCH_STATIC_PROP_R, name(property.name()), owner, access, delayed);
            fetch.extended = byRef ? Instruction.BY_REF : 0;
            return Operand.resultOf(fetch);
        } else if (Shapes.isCall(expr)) {
            source.line = expr.line();
            return unit.calls.compile(expr, access);
        }
        return temporary(expr, access);
    }

    private Operand temporary(Expr expr, Access access) {
        if (access.isWrite() && !Shapes.isCall(expr) && !Expressions.isStandIn(expr)) {
            throw error("Cannot use temporary expression in write context");
        }
        return value(expr);
    }

    private Instruction delay(Opcode reading, Operand first, Operand second, Access access, List<Instruction> delayed) {
        Instruction fetch = code.create(access.opcode(reading), first, second);
        code.result(fetch, access.resultKind());
        delayed.add(fetch);
        return fetch;
    }

    private Operand variable(Expr.Variable variable, Access access, List<Instruction> delayed) {
        if (Shapes.isThis(variable)) {
            return fetchThis(access.resultKind());
        }
        if (Shapes.isGlobals(variable)) {
            return code.result(code.emit(Opcode.FETCH_GLOBALS), access.resultKind());
        }
        Operand compiled = compiledVariable(variable, access);
        return compiled != null ? compiled : Operand.resultOf(byName(variable, access, delayed));
    }

    Operand fetchThis(OperandKind kind) {
        unit.usesThis = true;
        return code.result(code.emit(Opcode.FETCH_THIS), kind);
    }

    /** {@code $this} as the object of a property or a method, which needs no fetch where it is sure to exist. */
    Operand thisObject() {
        unit.usesThis = true;
        return unit.scope.hasThis() ? Operand.UNUSED : fetchThis(OperandKind.VAR);
    }

    /** The slot of a variable whose name is written out, unless it is a superglobal. */
    public @Nullable Operand compiledVariable(Expr expr, Access access) {
        String name = Shapes.variableName(expr);
        if (name == null || Shapes.isSuperglobal(name)) {
            return null;
        }
        noteUse(name, access);
        return code.variable(name);
    }

    /** Reading {@code $http_response_header} is deprecated until the function has a value of its own in it. */
    public void noteUse(@Nullable String name, Access access) {
        if ("http_response_header".equals(name)) {
            assignedResponseHeader |= access == Access.WRITE;
            if (access == Access.READ && !assignedResponseHeader) {
                source.report(DeclarationMessages.httpResponseHeader());
            }
        }
    }

    /** The value of an expression as it is now, even if it is a variable that changes before the value is used. */
    Operand copyOf(Expr expr) {
        Operand variable = Shapes.isThis(expr) ? null : compiledVariable(expr, Access.READ);
        return variable != null ? code.compute(Opcode.QM_ASSIGN, variable) : value(expr);
    }

    Operand readByName(Expr.Variable variable) {
        noteUse(Shapes.variableName(variable), Access.READ);
        return Operand.resultOf(code.append(byName(variable, Access.READ, new ArrayList<>(1))));
    }

    private Instruction byName(Expr.Variable variable, Access access, List<Instruction> delayed) {
        Operand name = name(variable.name());
        Instruction fetch = delay(Opcode.FETCH_R, name, Operand.UNUSED, access, delayed);
        if (name.isConstant() && Shapes.isSuperglobal(name.value().toString())) {
            fetch.extended = Instruction.GLOBAL;
        }
        return fetch;
    }

    private Operand element(Expr.ArrayDimFetch element, Access access, boolean byRef, List<Instruction> delayed) {
        if (Shapes.isGlobals(element.array())) {
            if (element.dim() == null) {
                throw error("Cannot append to $GLOBALS");
            }
            Instruction fetch = delay(Opcode.FETCH_R, name(element.dim()), Operand.UNUSED, access, delayed);
            fetch.extended = Instruction.GLOBAL;
            return Operand.resultOf(fetch);
        }
        Operand container = container(element.array(), access, Instruction.DIM_WRITE, delayed);
        if (element.dim() == null) {
            checkMayAppend(access);
        }
        Operand offset = element.dim() == null ? Operand.UNUSED : value(element.dim());
        Instruction fetch = delay(Opcode.FETCH_DIM_R, container, offset, access, delayed);
        fetch.extended = byRef ? Instruction.BY_REF : 0;
        return Operand.resultOf(fetch);
    }

    private void checkMayAppend(Access access) {
        if (access.isRead()) {
            throw error("Cannot use [] for reading");
        } else if (access == Access.UNSET) {
            throw error("Cannot use [] for unsetting");
        }
    }

    private Operand property(Expr.PropertyFetch property, Access access, boolean byRef, List<Instruction> delayed) {
        Operand object;
        if (Shapes.isThis(property.object())) {
            object = thisObject();
            if (property.name() instanceof Expr.StringLiteral name
                    && name.value().equals(unit.scope.hookedProperty())) {
                unit.scope.owner().backedProperties.add(name.value());
            }
        } else {
            object = container(property.object(), access, Instruction.OBJ_WRITE, delayed);
            if (property.nullsafe()) {
                flush(delayed);
                unit.chains.jumpIfNull(object, access);
            }
        }
        Instruction fetch = delay(Opcode.FETCH_OBJ_R, object, name(property.name()), access, delayed);
        fetch.extended = byRef ? Instruction.BY_REF : 0;
        return Operand.resultOf(fetch);
    }

    /** Prepares what an element or a property is taken from, and tells its fetch what the place is wanted for. */
    private Operand container(Expr expr, Access access, int purpose, List<Instruction> delayed) {
        Operand container = prepare(expr, access, false, delayed);
        if (!delayed.isEmpty()) {
            Instruction fetch = delayed.get(delayed.size() - 1);
            switch (fetch.opcode) {
                case FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_FUNC_ARG, FETCH_DIM_UNSET -> fetch.extended = purpose;
                case FETCH_OBJ_W, FETCH_STATIC_PROP_W -> fetch.extended = purpose & Instruction.DIM_WRITE;
                default -> {}
            }
        }
        if (access.isWrite()) {
            separateIfCall(expr, container);
        }
        return container;
    }

    /** Writing into a call's result must not reach a variable that it merely shares a lone reference with. */
    public void separateIfCall(Expr expr, Operand result) {
        if (Shapes.isCall(expr)) {
            checkIsRealCall(result);
            code.setResult(code.emit(Opcode.SEPARATE, result), result);
        }
    }

    void checkIsRealCall(Operand result) {
        if (!result.is(OperandKind.VAR)) {
            throw error("Cannot use result of built-in function in write context");
        }
    }

    /** Compiles {@code isset(expr)} or {@code empty(expr)}, leaving the chain open. */
    Operand isset(Expr expr, boolean empty) {
        if (!Shapes.isVariable(expr)) {
            if (!empty) {
                throw error("Cannot use isset() on the result of an expression"
                        + " (you can use \"null !== expression\" instead)");
            }
            return value(new Expr.Unary(UnaryOperator.BOOLEAN_NOT, expr, expr.line()));
        }
        if (Shapes.isGlobals(expr)) {
            return Operand.constant(Tag.of(!empty));
        }
        Instruction test;
        if (Shapes.isThis(expr)) {
            unit.usesThis = true;
            test = code.emit(Opcode.ISSET_ISEMPTY_THIS);
            code.result(test, OperandKind.TMP);
        } else {
            test = lastStep(expr, Access.QUIET);
            test.opcode = switch (test.opcode) {
                case FETCH_IS -> Opcode.ISSET_ISEMPTY_VAR;
                case FETCH_DIM_IS -> Opcode.ISSET_ISEMPTY_DIM_OBJ;
                case FETCH_OBJ_IS -> Opcode.ISSET_ISEMPTY_PROP_OBJ;
                case FETCH_STATIC_PROP_IS -> Opcode.ISSET_ISEMPTY_STATIC_PROP;
                default -> Opcode.ISSET_ISEMPTY_CV;
            };
        }
        test.extended |= empty ? Instruction.EMPTY : 0;
        return Operand.resultOf(test);
    }

    public void unset(Expr expr) {
        unit.assignments.checkWritable(expr);
        if (Shapes.isThis(expr)) {
            throw error("Cannot unset $this");
        }
        Instruction unset = lastStep(expr, Access.UNSET);
        unset.opcode = switch (unset.opcode) {
            case FETCH_UNSET -> Opcode.UNSET_VAR;
            case FETCH_DIM_UNSET -> Opcode.UNSET_DIM;
            case FETCH_OBJ_UNSET -> Opcode.UNSET_OBJ;
            case FETCH_STATIC_PROP_UNSET -> Opcode.UNSET_STATIC_PROP;
            default -> Opcode.UNSET_CV;
        };
        code.setResult(unset, Operand.UNUSED);
        // The engine never gives out the temporary that the fetch was made with.
        code.engineTemporaries--;
    }

    /** Fetches a variable and returns the last instruction, to be rewritten. A CV gets a NOP to that end. */
    private Instruction lastStep(Expr expr, Access access) {
        if (Shapes.isGlobalByName(expr) && ((Expr.ArrayDimFetch) expr).dim() == null) {
            checkMayAppend(access);
        }
        List<Instruction> delayed = new ArrayList<>(2);
        Operand place = prepare(expr, access, false, delayed);
        if (place.is(OperandKind.CV)) {
            code.compute(Opcode.NOP, place);
        }
        flush(delayed);
        return code.last();
    }
}
