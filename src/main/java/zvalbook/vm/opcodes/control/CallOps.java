package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.opcodes.data.ClassOps;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.runtime.bind.BuiltinCalls;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.ParentHook;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.frames.Frame;

/** Finds what a call with a written-out name means, and pushes its frame. The instruction remembers what it found. */
public final class CallOps {

    private CallOps() {}

    public static void initFunction(Frame f, Instruction op) {
        push(f, f.stack.begin(op.cache instanceof PhpFunction known ? known : findFunction(f, op), op.extended));
    }

    public static void push(Frame f, Frame call) {
        call.caller = f.pendingCall;
        f.pendingCall = call;
    }

    private static PhpFunction findFunction(Frame f, Instruction op) {
        PhpFunction function = f.vm.functions().find(f.values[op.op2].toString());
        if (function == null && op.dataKind != OperandKind.UNUSED) {
            function = f.vm.functions().find(f.values[op.data].toString());
        }
        if (function == null) {
            String global = f.values[op.dataKind == OperandKind.UNUSED ? op.op2 : op.data].toString();
            throw f.vm.error("Call to undefined function " + f.values[op.op2] + "()"
                    + Omissions.note(f.vm, Symbol.Kind.FUNCTION, global));
        }
        op.cache = function;
        return function;
    }

    public static void initMethod(Frame f, Instruction op) {
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PhpFunction method = MethodSite.methodAt(op, PhpClass.of(object), f.scope());
            if (method != null) {
                pushMethod(f, op, object, method);
                return;
            }
        }
        initMethodSlowly(f, op);
    }

    private static void initMethodSlowly(Frame f, Instruction op) {
        String name = methodName(f, op);
        if (!(PropertySite.receiver(f, op) instanceof PhpObject object)) {
            throw f.vm.error(CallMessages.methodOfScalar(name.toString(), TypeNames.given(f.read(op.op1))));
        }
        f.free(op.op2, op.kind2);
        PhpObject receiver = Methods.receiver(f.vm, object, name);
        PhpClass type = PhpClass.of(receiver);
        PhpFunction method = f.vm.handlersOf(receiver).findMethod(name, f.scope());
        if (method == null) {
            throw Methods.missing(f.vm, type, name, f.scope());
        }
        // Each closure has an __invoke() of its own, so that one cannot be cached by class.
        if (op.kind2 == OperandKind.CONST && receiver == object && !ClosureInvocation.isBodyOf(method)) {
            MethodSite.remember(op, type, f.scope(), method);
        }
        pushMethod(f, op, receiver, method);
    }

    private static String methodName(Frame f, Instruction op) {
        if (!(f.read(op.op2) instanceof PhpString name)) {
            throw f.vm.error("Method name must be a string");
        }
        return name.toString();
    }

    private static void pushMethod(Frame f, Instruction op, PhpObject object, PhpFunction method) {
        Frame call = f.stack.begin(method, op.extended);
        push(f, call);
        if (method.isStatic()) {
            call.calledClass = PhpClass.of(object);
        } else {
            call.self = object;
            if (op.kind1 != OperandKind.UNUSED || object != f.self) {
                call.flags |= Frame.OWNS_THIS;
                object.countUp();
            }
        }
        f.free(op.op1, op.kind1);
    }

    /** The class of operand 1. A name is looked up only once. */
    private static PhpClass classOf(Frame f, Instruction op) {
        return op.kind1 == OperandKind.CONST && op.cache instanceof MethodSite site
                ? site.type()
                : ClassOps.resolve(f, op, op.op1, op.kind1);
    }

    public static void initStaticMethod(Frame f, Instruction op) {
        PhpClass type = classOf(f, op);
        MethodSite site = MethodSite.at(op, type, f.scope());
        PhpFunction method = site != null ? site.method() : findStaticMethod(f, op, type);
        Methods.checkStaticCall(
                f.vm, method, f.self != null && PhpClass.of(f.self).isA(type));
        Frame call = f.stack.begin(method, op.extended);
        push(f, call);
        if (!method.isStatic()) {
            call.self = f.self;
        } else {
            // Late static binding: self:: and parent:: forward the called class.
            call.calledClass = op.kind1 == OperandKind.UNUSED && f.staticClass() != null ? f.staticClass() : type;
        }
    }

    private static PhpFunction findStaticMethod(Frame f, Instruction op, PhpClass type) {
        if (op.kind2 == OperandKind.UNUSED) {
            PhpFunction constructor = type.magic().constructor();
            if (constructor == null) {
                throw f.vm.error("Cannot call constructor");
            }
            if (constructor.isPrivate() && f.self != null && PhpClass.of(f.self) != constructor.scope()) {
                throw f.vm.error("Cannot call private " + type.displayName() + "::__construct()");
            }
            if (!constructor.isPrivate()) {
                MethodSite.remember(op, type, f.scope(), constructor);
            }
            return constructor;
        }
        String name = methodName(f, op);
        PhpFunction method = Methods.findStatic(f.vm, type, name, f.scope(), f.self);
        if (method == null) {
            throw Methods.missing(f.vm, type, name, f.scope());
        }
        f.free(op.op2, op.kind2);
        if (op.kind2 == OperandKind.CONST && !method.isTrampoline()) {
            MethodSite.remember(op, type, f.scope(), method);
        }
        return method;
    }

    public static void initParentHook(Frame f, Instruction op) {
        PhpFunction hook = ParentHook.find(f.vm, f.scope(), (PhpString) f.values[op.op1], op.detail == Detail.Hook.GET);
        Frame call = f.stack.begin(hook, op.extended);
        call.self = f.self;
        push(f, call);
    }

    /** Returns the next instruction, which is past the call if there is nothing to call. */
    public static Instruction instantiate(Frame f, Instruction op) {
        PhpClass type = classOf(f, op);
        MethodSite site = MethodSite.at(op, type, f.scope());
        if (site == null) {
            type.checkInstantiable();
        }
        PhpObject object = type.instantiate();
        f.values[op.result] = object;
        PhpFunction constructor = site != null ? site.method() : findConstructor(f, op, object);
        if (constructor == null && op.extended == 0 && op.next.opcode == Opcode.DO_FCALL) {
            return op.next.next;
        }
        Frame call = f.stack.begin(constructor != null ? constructor : NoConstructor.of(f.vm), op.extended);
        if (constructor != null) {
            call.flags |= Frame.CONSTRUCTOR;
            call.self = object;
            if (!f.isConstantExpression()) {
                call.flags |= Frame.OWNS_THIS;
                object.countUp();
            }
        }
        push(f, call);
        return op.next;
    }

    private static @Nullable PhpFunction findConstructor(Frame f, Instruction op, PhpObject object) {
        PhpFunction constructor = f.vm.handlersOf(object).findConstructor();
        if (constructor != null && !constructor.isCallableFrom(f.scope())) {
            object.skipDestructor();
            throw f.vm.error(CallMessages.hiddenConstructor(
                    Visibility.of(constructor.modifiers()), constructor.fullName(), Visibility.nameOf(f.scope())));
        }
        MethodSite.remember(op, PhpClass.of(object), f.scope(), constructor);
        return constructor;
    }

    /** DO_ICALL frees an unused result with i_zval_ptr_dtor, so unlike other temporaries it may become a possible root. */
    public static void callBuiltin(Frame f, Instruction op, Frame call) {
        if (op.result == Instruction.NO_SLOT) {
            call.flags |= Frame.RESULT_UNUSED;
            f.heap.release(BuiltinCalls.run(call));
        } else {
            f.setAt(op.result, BuiltinCalls.run(call));
        }
    }

    /** The engine calls these builtins without a frame. Here they get one, which changes no count that PHP code can read. */
    public static void callFrameless(Frame f, Instruction op) {
        if (op.cache == null) {
            op.cache = f.vm.functions().find(op.builtinName());
        }
        Frame call = f.stack.begin((PhpFunction) op.cache, op.extended);
        push(f, call);
        if (op.extended > 0) {
            SendOps.move(f, op.op1, op.kind1, call, 0);
        }
        if (op.extended > 1) {
            SendOps.move(f, op.op2, op.kind2, call, 1);
        }
        if (op.extended > 2) {
            SendOps.move(f, op.data, op.dataKind, call, 2);
        }
        f.vm.pending().check();
        f.pendingCall = call.caller;
        f.setResult(op, BuiltinCalls.run(call));
    }

    public static Instruction chooseFrameless(Frame f, Instruction op) {
        if (op.cache == null) {
            boolean isShadowed = f.vm.functions().find(f.values[op.op1].toString()) != null;
            op.cache = new InlineCache.FixedJump(isShadowed ? op.next : op.target);
        }
        return ((InlineCache.FixedJump) op.cache).destination();
    }
}
