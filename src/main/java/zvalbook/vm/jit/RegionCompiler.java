package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * Compiles one region. An instruction gets code of its own where its feedback shows a simple case, such as two integers
 * or an element that exists. Every other instruction, and every other case, is left to the interpreter's handler.
 */
final class RegionCompiler {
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
    private final StringCode strings;
    private final BranchCode branches;
    private final CallCode calls;
    private final EntryCode ends;

    /** The function, if it is being compiled as pure code. */
    private final @Nullable PureFunction pure;
    /** The rounds left in {@link CompiledCode#nextStint}. */
    private final @Nullable Term stint;

    private RegionCompiler(Vm vm, PhpFunction function, Routine routine, Region region, @Nullable PureFunction pure) {
        this.region = region;
        this.pure = pure;
        instructions = routine.instructions;
        code = new Assembler(
                pure == null ? CompiledCode.class : PureCode.class, "line" + instructions[region.first()].line);
        flow = new Flow(code, region, instructions, pure != null);
        Storage storage = pure == null
                ? Storage.inFrame(code, routine.soleFrame())
                : Storage.inLocals(code, routine.firstLiteral + 1, pure);
        stint = pure == null && region.isLoop() ? code.copy(CompiledCodeTerms.nextStint(Assembler.THIS)) : null;
        group = new Group(code, flow, storage, vm, function, routine);
        numbers = new NumberCode(group);
        reads = new ReadCode(group);
        writes = new WriteCode(group, reads, numbers);
        strings = new StringCode(group);
        branches = new BranchCode(group, reads);
        calls = new CallCode(group, reads, pure);
        ends = new EntryCode(group, pure);
    }

    /** With {@code cutOften}, for tests, every other region is tiny. */
    static CompiledCode compile(Frame f, int entry, boolean cutOften) {
        int version = RoutineCode.of(f.routine).feedback.version();
        for (int budget = cutOften && version % 2 == 1 ? 2 + version % 23 : FIRST_BUDGET; ; budget = budget * 2 / 3) {
            Region region = Region.around(f.routine.instructions, RoutineCode.of(f.routine).feedback, entry, budget);
            RegionCompiler translator = new RegionCompiler(f.vm, f.function, f.routine, region, null);
            translator.translate(entry);
            translator.flow.finish();
            if (translator.code.size() <= MAX_BYTES || budget == 0) {
                CompiledCode compiled = (CompiledCode) translator.code.load();
                compiled.cover(region.first(), translator.flow.groupStarts());
                return compiled;
            }
        }
    }

    /** Returns null if anything in the function turns out to need its frame. */
    static @Nullable PureCode compilePure(Vm vm, PhpFunction function, PureFunction pure) {
        Routine routine = function.routine().current();
        if (routine.instructions.length > FIRST_BUDGET) {
            return null;
        }
        RegionCompiler translator =
                new RegionCompiler(vm, function, routine, new Region(0, routine.instructions.length - 1, false), pure);
        Assembler code = translator.code;
        translator.ends.beginPure();
        translator.flow.leaveUnless(
                PendingTerms.needsAttention(translator.group.pending).not());
        translator.translate(0);
        if (code.usesFrame() || !translator.ends.finishPure()) {
            return null;
        }
        translator.flow.finish();
        return code.usesFrame() || code.size() > MAX_BYTES ? null : (PureCode) code.load();
    }

    /** Each round of a loop looks for an interrupt. */
    private void poll(Instruction head, boolean isEntry) {
        if (pure != null) {
            pure.noteRepetition();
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
            if (pure != null && code.usesFrame()) {
                return;
            }
            if (flow.isSkipped(op)) {
                continue;
            }
            if (flow.hasLabel(op)) {
                endGroup();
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
            endGroup();
            flow.jump(instructions[region.last()].next);
        }
    }

    private void translate(Instruction op) {
        if (!group.feedback.hasRun(op) && !needsNoFeedback(op)) {
            endGroup();
            flow.giveUp(op);
        } else if (specialize(op)) {
            group.freeSpent();
            branches.fuse(op);
        } else {
            endGroup();
            callHandler(op);
        }
    }

    private void endGroup() {
        group.commit();
        group.freeSpent();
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
            case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME -> calls.call(op);
            case RECV, RECV_INIT -> endsGroup() && ends.receive(op);
            case RETURN, RETURN_BY_REF, GENERATOR_CREATE -> ends.leave(op);
            case YIELD, YIELD_FROM, GENERATOR_RETURN -> endsGroup() && ends.suspend(op);
            case FAST_RET -> endsGroup() && branches.endFinally(op);
            default -> !group.feedback.isDefeated(op) && (specializeLocal(op) || (pure == null && specializeWrite(op)));
        };
    }

    /** The instructions that change nothing outside their function's variables. */
    private boolean specializeLocal(Instruction op) {
        return switch (op.opcode) {
            case ADD, SUB, MUL, DIV, MOD, SL, SR, BW_AND, BW_OR, BW_XOR, SPACESHIP -> numbers.binary(op);
            case IS_SMALLER, IS_SMALLER_OR_EQUAL, IS_EQUAL, IS_NOT_EQUAL -> numbers.binary(op);
            case CAST -> numbers.cast(op);
            case IS_IDENTICAL, IS_NOT_IDENTICAL -> reads.identity(op);
            case BOOL, BOOL_NOT -> reads.truth(op);
            case TYPE_CHECK -> reads.typeCheck(op);
            case INSTANCEOF -> reads.instanceOf(op);
            case STRLEN, COUNT -> reads.size(op);
            case QM_ASSIGN -> reads.copy(op);
            case FREE -> reads.free(op);
            case FETCH_THIS -> reads.self(op);
            case FETCH_CONSTANT ->
                op.cache instanceof InlineCache.GlobalConstant known && reads.constant(op, known.value());
            case FETCH_CLASS_CONSTANT -> reads.classConstant(op);
            case FETCH_DIM_R, FETCH_DIM_IS -> reads.element(op, op.opcode == Opcode.FETCH_DIM_IS);
            case FETCH_LIST_R -> reads.listElement(op);
            case ISSET_ISEMPTY_DIM_OBJ -> reads.issetElement(op);
            case ISSET_ISEMPTY_PROP_OBJ -> reads.issetProperty(op);
            case ISSET_ISEMPTY_CV -> reads.issetVariable(op);
            case ARRAY_KEY_EXISTS -> reads.keyExists(op);
            case FETCH_OBJ_R, FETCH_OBJ_IS -> reads.property(op);
            case FETCH_STATIC_PROP_R, FETCH_STATIC_PROP_IS -> reads.staticProperty(op);
            case ASSIGN -> writes.assign(op);
            case ASSIGN_OP, PRE_INC, PRE_DEC, POST_INC, POST_DEC -> writes.updateVariable(op);
            case BIND_STATIC -> ends.bindCapture(op);
            case JMP -> branches.jump(op);
            case JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX -> branches.conditional(op);
            case COALESCE -> branches.coalesce(op);
            case FE_RESET_R -> branches.beginLoop(op);
            case FE_FETCH_R -> endsGroup() && branches.iterateArray(op, writes);
            case FE_FREE -> pure != null;
            case FRAMELESS_ICALL -> calls.callWithOperands(op);
            case JMP_FRAMELESS -> calls.chooseForm(op);
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> calls.function(op);
            case INIT_METHOD_CALL -> calls.method(op);
            case INIT_STATIC_METHOD_CALL -> calls.staticMethod(op);
            case CHECK_FUNC_ARG -> calls.checkArgument(op);
            case FETCH_DIM_FUNC_ARG, FETCH_OBJ_FUNC_ARG -> calls.fetchArgument(op);
            case SEND_VAL, SEND_VAR, SEND_VAL_EX, SEND_VAR_EX, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG -> calls.send(op);
            case VERIFY_RETURN_TYPE -> ends.verifyResult(op);
            default -> false;
        };
    }

    /** The instructions that change the heap, which pure code must not. */
    private boolean specializeWrite(Instruction op) {
        return switch (op.opcode) {
            case INIT_ARRAY, ADD_ARRAY_ELEMENT -> writes.addToLiteral(op);
            case FETCH_DIM_W, FETCH_DIM_RW -> writes.fetchElement(op);
            case ASSIGN_DIM -> writes.assignElement(op);
            case ASSIGN_DIM_OP -> writes.updateElement(op);
            case FETCH_OBJ_W, FETCH_OBJ_RW -> writes.fetchProperty(op);
            case FETCH_STATIC_PROP_W, FETCH_STATIC_PROP_RW -> writes.fetchStatic(op);
            case ASSIGN_OBJ -> writes.assignProperty(op);
            case ASSIGN_OBJ_OP, PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> writes.updateProperty(op);
            case ASSIGN_STATIC_PROP -> writes.assignStatic(op);
            case CONCAT, FAST_CONCAT -> strings.concat(op);
            case ROPE_INIT, ROPE_ADD -> strings.addToRope(op);
            case NEW -> calls.instantiate(op);
            default -> false;
        };
    }

    private boolean endsGroup() {
        endGroup();
        return true;
    }

    private void callHandler(Instruction op) {
        Term next = Group.handler(op);
        if (op.next != null && Flow.successorsOf(op).size() == 1) {
            code.run(next);
        } else {
            flow.select(ShortcutsTerms.moveTo(Assembler.FRAME, next), op);
        }
    }
}
