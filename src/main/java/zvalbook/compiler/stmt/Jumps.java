package zvalbook.compiler.stmt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Expr;

/** break, continue and goto, and the clean-up that any jump out of a loop, a switch or a try statement owes. */
public final class Jumps extends Part<StatementUnit> {
    /** What a statement can stand inside of. */
    enum Kind {
        LOOP,
        FOREACH,
        SWITCH,
        /** The try and catch blocks of a statement that has a finally block. */
        GUARDED,
        FINALLY
    }

    /** A statement that encloses the one being compiled. */
    static final class Enclosure {
        final Kind kind;
        /** The temporary that it keeps: a foreach's state, a switch's subject, a finally block's way back. */
        final Operand held;

        final @Nullable Enclosure outer;
        /** Where continue goes. */
        final Label again = new Label();
        /** Where break goes; for a guarded block, the finally block. */
        final Label end = new Label();

        Enclosure(Kind kind, Operand held, @Nullable Enclosure outer) {
            this.kind = kind;
            this.held = held;
            this.outer = outer;
        }

        boolean isBreakable() {
            return kind != Kind.GUARDED && kind != Kind.FINALLY;
        }
    }

    private record Target(Label label, @Nullable Enclosure inside) {}

    /** A goto, which is compiled as if it left everything, until its label is known. */
    private record Goto(
            String label,
            Instruction jump,
            @Nullable Enclosure inside,
            IdentityHashMap<Enclosure, Instruction> exits) {}

    private final Map<String, Target> targets = new HashMap<>();
    private final List<Goto> gotos = new ArrayList<>();
    private @Nullable Enclosure innermost;
    private int lastLabelPosition = -1;

    Jumps(StatementUnit unit) {
        super(unit);
    }

    Enclosure enter(Kind kind, Operand held) {
        innermost = new Enclosure(kind, held, innermost);
        return innermost;
    }

    void leave() {
        if (innermost.isBreakable()) {
            code.place(innermost.end);
        }
        innermost = innermost.outer;
    }

    boolean isGuarded() {
        Enclosure enclosure = innermost;
        while (enclosure != null && enclosure.kind != Kind.GUARDED) {
            enclosure = enclosure.outer;
        }
        return enclosure != null;
    }

    /** Emits what a return owes. The finally blocks are told of the waiting result, in case they replace it. */
    void leaveAll(Operand result) {
        for (Enclosure enclosure = innermost; enclosure != null; enclosure = enclosure.outer) {
            exit(enclosure, result.isTemporary() ? result : Operand.UNUSED);
        }
    }

    private @Nullable Instruction exit(Enclosure enclosure, Operand result) {
        return switch (enclosure.kind) {
            case LOOP -> null;
            case FOREACH -> code.emit(Opcode.FE_FREE, enclosure.held);
            case SWITCH -> enclosure.held.isTemporary() ? code.emit(Opcode.FREE, enclosure.held) : null;
            case FINALLY -> code.emit(Opcode.DISCARD_EXCEPTION, enclosure.held);
            case GUARDED -> {
                Instruction call = code.aim(code.emit(Opcode.FAST_CALL, Operand.UNUSED, result), enclosure.end);
                code.setResult(call, enclosure.held);
                yield call;
            }
        };
    }

    void leaveLoop(String keyword, @Nullable Expr depthExpr) {
        long depth = depthOf(keyword, depthExpr);
        Enclosure target = breakableFrom(innermost);
        if (target == null) {
            throw error("'" + keyword + "' not in the 'loop' or 'switch' context");
        }
        for (long level = 1; level < depth; level++) {
            target = breakableFrom(target.outer);
            if (target == null) {
                throw error("Cannot '" + keyword + "' " + depth + " levels");
            }
        }
        for (Enclosure enclosure = innermost; enclosure != target; enclosure = enclosure.outer) {
            checkNotFinally(enclosure, "out of");
            exit(enclosure, Operand.UNUSED);
        }
        boolean continues = keyword.equals("continue");
        if (continues && target.kind == Kind.SWITCH) {
            warnOfContinue(depth, target);
        }
        code.jump(continues && target.kind != Kind.SWITCH ? target.again : target.end);
    }

    private long depthOf(String keyword, @Nullable Expr depth) {
        if (depth == null) {
            return 1;
        }
        if (!Shapes.isLiteral(depth)) {
            throw error("'" + keyword + "' operator with non-integer operand is no longer supported");
        }
        if (!(depth instanceof Expr.IntLiteral number) || number.value() < 1) {
            throw error("'" + keyword + "' operator accepts only positive integers");
        }
        return number.value();
    }

    private static @Nullable Enclosure breakableFrom(@Nullable Enclosure start) {
        Enclosure enclosure = start;
        while (enclosure != null && !enclosure.isBreakable()) {
            enclosure = enclosure.outer;
        }
        return enclosure;
    }

    private void warnOfContinue(long depth, Enclosure target) {
        String levels = depth == 1 ? "" : " " + depth;
        String hint =
                breakableFrom(target.outer) == null ? "" : ". Did you mean to use \"continue " + (depth + 1) + "\"?";
        source.report(
                Severity.COMPILE_WARNING,
                "\"continue" + levels + "\" targeting switch is equivalent to \"break" + levels + "\"" + hint);
    }

    private void checkNotFinally(Enclosure crossed, String direction) {
        if (crossed.kind == Kind.FINALLY) {
            throw error("jump " + direction + " a finally block is disallowed");
        }
    }

    void label(String name) {
        if (targets.put(name, new Target(code.place(new Label()), innermost)) != null) {
            throw error("Label '" + name + "' already defined");
        }
        lastLabelPosition = code.position();
    }

    boolean isAtLabel() {
        return lastLabelPosition == code.position();
    }

    void goTo(String label) {
        IdentityHashMap<Enclosure, Instruction> exits = new IdentityHashMap<>();
        for (Enclosure enclosure = innermost; enclosure != null; enclosure = enclosure.outer) {
            exits.put(enclosure, exit(enclosure, Operand.UNUSED));
        }
        gotos.add(new Goto(label, code.emit(Opcode.JMP), innermost, exits));
    }

    /** Aims each goto, and takes back the clean-up of whatever it turns out to stay inside of. */
    public void resolveGotos() {
        for (Goto jump : gotos) {
            source.line = jump.jump().line;
            Target target = targets.get(jump.label());
            if (target == null) {
                throw error("'goto' to undefined label '" + jump.label() + "'");
            }
            Enclosure common = target.inside();
            while (common != null && !jump.exits().containsKey(common)) {
                if (common.isBreakable()) {
                    throw error("'goto' into loop or switch statement is disallowed");
                }
                checkNotFinally(common, "into");
                common = common.outer;
            }
            for (Enclosure left = jump.inside(); left != common; left = left.outer) {
                checkNotFinally(left, "out of");
            }
            for (Enclosure kept = common; kept != null; kept = kept.outer) {
                if (jump.exits().get(kept) != null) {
                    code.erase(jump.exits().get(kept));
                }
            }
            code.aim(jump.jump(), target.label());
        }
    }
}
