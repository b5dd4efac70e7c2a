package zvalbook.vm.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.vm.Vm;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * Compiles one region. An instruction gets code of its own where its feedback shows a simple case, such as two integers
 * or an element that exists. Every other instruction, and every other case, is left to the interpreter's handler.
 */
final class RegionCompiler {
    /** The first parameter of {@link PureCode#compute}. */
    static final Term.Local ROOM = new Term.Local(1, long.class);

    private static final int FIRST_BUDGET = 160;

    /** HotSpot stops inlining once a method and all that it has inlined come to 8,000 bytes. */
    private static final int MAX_BYTES = 4500;

    private final Instruction[] instructions;
    private final Region region;
    private final Assembler code;
    private final Flow flow;
    private final Group group;
    private final NumberCode numbers;
    private final ReadCode reads;
    private final WriteCode writes;
    private final BranchCode branches;
    private final CallCode calls;
    private final EntryCode ends;
    /** The rounds left in {@link CompiledCode#nextStint}. */
    private final @Nullable Term stint;

    private RegionCompiler(Vm vm, PhpFunction function, Routine routine, Region region, @Nullable PureFunction pure) {
        this.region = region;
        instructions = routine.instructions;
        code = new Assembler(
                pure == null ? CompiledCode.class : PureCode.class, "line" + instructions[region.first()].line);
        flow = new Flow(code, region, instructions, pure != null);
        Storage storage = pure == null ? Storage.inFrame(code) : Storage.inLocals(code, routine.firstLiteral);
        stint = pure == null && region.isLoop() ? code.copy(CompiledCodeTerms.nextStint(Assembler.THIS)) : null;
        group = new Group(code, flow, storage, vm, function, routine);
        numbers = new NumberCode(group);
        reads = new ReadCode(group);
        writes = new WriteCode(group, reads, numbers);
        branches = new BranchCode(group, reads);
        calls = new CallCode(group, reads, pure);
        ends = new EntryCode(group, reads, pure);
    }

    /** With {@code cutOften}, for tests, every other region is tiny. */
    static CompiledCode compile(Frame f, int entry, boolean cutOften) {
        int version = RoutineCode.of(f.routine).feedback.version();
        for (int budget = cutOften && version % 2 == 1 ? 2 + version % 23 : FIRST_BUDGET; ; budget = budget * 2 / 3) {
            Region region = Region.around(f.routine.instructions, RoutineCode.of(f.routine).feedback, entry, budget);
            RegionCompiler translator = new RegionCompiler(f.vm, f.function, f.routine, region, null);
            translator.translate(entry);
            if (translator.code.size() <= MAX_BYTES || budget == 0) {
                return (CompiledCode) translator.code.load();
            }
        }
    }

    /** Returns {@link PureCode#NONE} if anything in the function turns out to need its frame. */
    static PureCode compilePure(Vm vm, PhpFunction function, PureFunction pure) {
        Routine routine = function.routine().current();
        if (routine.instructions.length > FIRST_BUDGET) {
            return PureCode.NONE;
        }
        RegionCompiler translator =
                new RegionCompiler(vm, function, routine, new Region(0, routine.instructions.length - 1, false), pure);
        translator.receivePure(pure.shape.arguments());
        translator.translate(0);
        Assembler code = translator.code;
        return code.usesFrame() || code.size() > MAX_BYTES ? PureCode.NONE : (PureCode) code.load();
    }

    private void receivePure(List<Integer> types) {
        flow.leaveIf(new Term.Test(ROOM, Opcodes.IFLT, Term.of(0L)), instructions[0]);
        flow.leaveIf(PendingTerms.needsAttention(group.pending), instructions[0]);
        for (int position = 0; position < types.size(); position++) {
            Term raw = types.get(position) == TypeSets.LONG ? LocalValue.LONG_TAG : LocalValue.DOUBLE_TAG;
            Term bits = new Term.Local(ROOM.index() + 2 * (position + 1), long.class);
            group.storage.set(group.storage.at(position), new LocalValue.Zval(raw, bits));
        }
    }

    /** Each round of a loop looks for an interrupt. */
    private void poll(Instruction head, boolean isEntry) {
        if (!group.storage.hasFrame()) {
            flow.leaveIf(PendingTerms.needsAttention(group.pending), head);
            return;
        }
        code.run(PendingTerms.checkAt(group.pending, Assembler.FRAME, Term.of(head.index)));
        if (isEntry && stint != null) {
            code.assign(stint, Term.operation(Opcodes.ISUB, int.class, stint, Term.of(1)));
            flow.leaveIf(stint.same(Term.of(0)), head);
        }
    }

    private void translate(int entry) {
        flow.jump(instructions[entry]);
        for (int index = region.first(); index <= region.last(); index++) {
            Instruction op = instructions[index];
            if (flow.hasLabel(op)) {
                group.commit();
                group.freeSpent();
                if (flow.enter(op)) {
                    poll(op, index == entry);
                }
            }
            if (flow.isReachable()) {
                group.recycleLocals();
                translate(op);
            }
        }
        if (flow.isReachable()) {
            group.commit();
            group.freeSpent();
            flow.jump(instructions[region.last()].next);
        }
        flow.finish();
    }

    private void translate(Instruction op) {
        if (!group.feedback.hasRun(op) && !needsNoFeedback(op)) {
            endGroupBefore(op);
            flow.giveUp(op);
        } else if (specialize(op)) {
            group.freeSpent();
            branches.fuse(op);
        } else {
            endGroupBefore(op);
            callHandler(op);
        }
    }

    /** A replay of the group goes on at the instruction after it, which therefore needs its label now. */
    private void endGroupBefore(Instruction op) {
        boolean hadLabel = flow.hasLabel(op);
        group.commit();
        group.freeSpent();
        if (!hadLabel && flow.hasLabel(op)) {
            flow.enter(op);
        }
    }

    /** The interpreter passes over these when it can. */
    private static boolean needsNoFeedback(Instruction op) {
        return switch (op.opcode) {
            case RECV, RECV_INIT, JMP, JMPZ, JMPNZ -> true;
            default -> false;
        };
    }

    /** Returns false, having emitted nothing, to leave the instruction to its handler. */
    private boolean specialize(Instruction op) {
        return switch (op.opcode) {
            case ADD, SUB, MUL, DIV, MOD, SL, SR, BW_AND, BW_OR, BW_XOR, SPACESHIP -> numbers.binary(op);
            case IS_SMALLER, IS_SMALLER_OR_EQUAL, IS_EQUAL, IS_NOT_EQUAL -> numbers.binary(op);
            case CAST -> numbers.cast(op);
            case IS_IDENTICAL, IS_NOT_IDENTICAL -> reads.identity(op);
            case BOOL, BOOL_NOT -> reads.truth(op);
            case TYPE_CHECK -> reads.typeCheck(op);
            case STRLEN, COUNT -> reads.size(op);
            case QM_ASSIGN -> reads.copy(op);
            case FREE -> reads.free(op);
            case FETCH_THIS -> reads.self(op);
            case FETCH_CONSTANT ->
                op.cache instanceof InlineCache.GlobalConstant known && reads.constant(op, known.value());
            case FETCH_CLASS_CONSTANT -> reads.classConstant(op);
            case FETCH_DIM_R, FETCH_DIM_IS -> reads.element(op, op.opcode == Opcode.FETCH_DIM_IS);
            case FETCH_DIM_FUNC_ARG -> calls.fetchesByValue() && reads.element(op, false);
            case FETCH_LIST_R -> reads.listElement(op);
            case INIT_ARRAY, ADD_ARRAY_ELEMENT -> writes.addToLiteral(op);
            case ISSET_ISEMPTY_DIM_OBJ -> reads.issetElement(op);
            case FETCH_OBJ_R, FETCH_OBJ_IS -> reads.property(op);
            case FETCH_OBJ_FUNC_ARG -> calls.fetchesByValue() && reads.property(op);
            case FETCH_STATIC_PROP_R, FETCH_STATIC_PROP_IS -> reads.staticProperty(op);
            case ASSIGN -> writes.assign(op);
            case ASSIGN_OP, PRE_INC, PRE_DEC, POST_INC, POST_DEC -> writes.updateVariable(op);
            case FETCH_DIM_W, FETCH_DIM_RW -> writes.fetchElement(op);
            case ASSIGN_DIM -> writes.assignElement(op);
            case ASSIGN_DIM_OP -> writes.updateElement(op);
            case FETCH_OBJ_W, FETCH_OBJ_RW -> writes.fetchProperty(op);
            case FETCH_STATIC_PROP_W, FETCH_STATIC_PROP_RW -> writes.fetchStatic(op);
            case ASSIGN_OBJ -> writes.assignProperty(op);
            case ASSIGN_OBJ_OP, PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> writes.updateProperty(op);
            case JMP -> branches.jump(op);
            case JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX -> branches.conditional(op);
            case COALESCE -> branches.coalesce(op);
            case FE_FETCH_R -> endsGroup(op) && (branches.iterateArray(op, writes) || branches.iterate(op));
            case FE_FETCH_RW -> endsGroup(op) && branches.iterate(op);
            case CONCAT, FAST_CONCAT -> endsGroup(op) && concatenate(op);
            case INSTANCEOF -> reads.instanceOf(op);
            case NEW -> calls.instantiate(op);
            case FRAMELESS_ICALL -> calls.frameless(op);
            case JMP_FRAMELESS -> calls.chooseFrameless(op);
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> calls.function(op);
            case INIT_METHOD_CALL -> calls.method(op);
            case INIT_STATIC_METHOD_CALL -> calls.staticMethod(op);
            case CHECK_FUNC_ARG -> calls.checkArgument(op);
            case SEND_VAL, SEND_VAR, SEND_VAL_EX, SEND_VAR_EX, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG -> calls.send(op);
            case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME -> calls.call(op);
            case RECV, RECV_INIT -> endsGroup(op) && ends.receive(op);
            case VERIFY_RETURN_TYPE -> ends.verifyResult(op);
            case RETURN, RETURN_BY_REF, GENERATOR_CREATE -> ends.leave(op);
            case YIELD, YIELD_FROM, GENERATOR_RETURN -> endsGroup(op) && ends.suspend(op);
            case FAST_RET -> endsGroup(op) && stop(op);
            default -> false;
        };
    }

    private boolean endsGroup(Instruction op) {
        endGroupBefore(op);
        return true;
    }

    private boolean stop(Instruction op) {
        code.assign(FrameTerms.pc(Assembler.FRAME), Term.of(op.index));
        flow.leaveWith(Term.of(Exit.STOPPED));
        return true;
    }

    /** Calls the handler without the detour through the switch. */
    private boolean concatenate(Instruction op) {
        group.locate(op);
        code.run(ShortcutsTerms.concat(Assembler.FRAME, Term.of(op)));
        group.checkPending();
        return true;
    }

    private void callHandler(Instruction op) {
        Term next = ShortcutsTerms.run(Assembler.FRAME, Term.of(op));
        if (op.next != null && Flow.successorsOf(op).size() == 1) {
            code.run(next);
        } else {
            flow.select(ShortcutsTerms.moveTo(Assembler.FRAME, next), op);
        }
    }
}
