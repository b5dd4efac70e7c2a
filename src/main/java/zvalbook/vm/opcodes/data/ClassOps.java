package zvalbook.vm.opcodes.data;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.NameMessages;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.Classes;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Cloning;

/** Finding classes and their constants. A class in a temporary is its number, which is not counted. */
public final class ClassOps {

    private static final List<ClassFetch> KEYWORDS = List.of(ClassFetch.values());

    private ClassOps() {}

    /** The class that a class operand stands for. */
    public static PhpClass resolve(Frame f, Instruction op, int slot, OperandKind kind) {
        return switch (kind) {
            case CONST -> f.vm.classes().require(f.values[slot].toString());
            case UNUSED -> relative(f, op.classFetch(), "access");
            default -> f.vm.classes().numbered((int) f.numbers[slot]);
        };
    }

    private static PhpClass relative(Frame f, ClassFetch fetch, String verb) {
        PhpClass type = fetch == ClassFetch.STATIC ? f.staticClass() : f.scope();
        if (type != null && (fetch != ClassFetch.PARENT || type.parent() != null)) {
            return fetch == ClassFetch.PARENT ? type.parent() : type;
        }
        String keyword = fetch.name().toLowerCase(Locale.ROOT);
        if (!verb.equals("use")) {
            throw f.vm.error(NameMessages.noSuchScope(keyword, type != null));
        }
        String noScope = f.isConstantExpression() ? "when no class scope is active" : "in the global scope";
        String problem = type == null ? noScope : "when current class scope has no parent";
        throw f.vm.error("Cannot use \"" + keyword + "\" " + problem);
    }

    public static void fetch(Frame f, Instruction op) {
        Value value = f.read(op.op2);
        if (!(value instanceof PhpObject) && !(value instanceof PhpString)) {
            throw f.vm.error("Class name must be a valid object or a string");
        }
        PhpClass type = value instanceof PhpObject object
                ? PhpClass.of(object)
                : named(f, value.toString(), op.has(Instruction.QUIET));
        f.setLong(op.result, type == null ? -1 : type.number());
        f.free(op.op2, op.kind2);
    }

    private static @Nullable PhpClass named(Frame f, String name, boolean quiet) {
        for (ClassFetch fetch : KEYWORDS) {
            if (name.equalsIgnoreCase(fetch.name())) {
                return relative(f, fetch, "access");
            }
        }
        return quiet ? f.vm.classes().find(name) : f.vm.classes().require(name);
    }

    public static void declareAnonymous(Frame f, Instruction op) {
        ClassDeclaration declaration = op.declaredClass();
        PhpClass type = op.cache instanceof PhpClass known
                ? known
                : f.vm.classes().find(declaration.name().toString());
        op.cache = type != null ? type : f.vm.classes().declare(declaration);
        f.setLong(op.result, ((PhpClass) op.cache).number());
    }

    public static boolean isInstance(Frame f, Instruction op) {
        boolean answer = false;
        if (f.read(op.op1) instanceof PhpObject object) {
            if (op.kind2 == OperandKind.CONST) {
                if (!(op.cache instanceof PhpClass)) {
                    lookForClass(f, op);
                }
                answer =
                        op.cache instanceof PhpClass type && PhpClass.of(object).isA(type);
            } else if (op.kind2 == OperandKind.UNUSED || f.numbers[op.op2] >= 0) {
                answer = PhpClass.of(object).isA(resolve(f, op, op.op2, op.kind2));
            }
        }
        f.free(op.op1, op.kind1);
        return answer;
    }

    /** A class that has not been loaded is not looked for again until another has. */
    private static void lookForClass(Frame f, Instruction op) {
        Classes classes = f.vm.classes();
        if (!(op.cache instanceof InlineCache.Existence missing && missing.among() == classes.registrations())) {
            PhpClass type = classes.find(f.values[op.op2].toString());
            op.cache = type != null ? type : new InlineCache.Existence(false, classes.registrations());
        }
    }

    public static void fetchConstant(Frame f, Instruction op) {
        ConstantSite site = op.cache instanceof ConstantSite cached && cached.scope() == f.scope() ? cached : null;
        PhpClass type = site != null && op.kind1 == OperandKind.CONST ? site.type() : resolve(f, op, op.op1, op.kind1);
        if (site == null || site.type() != type) {
            site = (ConstantSite) SiteTable.find(op, type, f.scope());
        }
        f.setAt(op.result, (site != null ? site.value() : lookUpConstant(f, op, type)).retain());
        f.free(op.op2, op.kind2);
    }

    private static Value lookUpConstant(Frame f, Instruction op, PhpClass type) {
        if (!(f.read(op.op2) instanceof PhpString name)) {
            Value given = f.readQuietly(op.op2);
            throw f.vm.typeError("Cannot use value of type "
                    + (given instanceof PhpObject ? "object" : TypeNames.ofType(given)) + " as class constant name");
        }
        if (op.kind2 != OperandKind.CONST && name.toString().equalsIgnoreCase("class")) {
            return type.name();
        }
        ClassConstant constant = type.constant(name.toString());
        // A constant expression names the class as it was written.
        boolean asWritten = f.isConstantExpression();
        String spelling = asWritten && op.detail instanceof ClassFetch fetch
                ? fetch.name().toLowerCase(Locale.ROOT)
                : type.displayName();
        if (constant == null) {
            throw f.vm.error(NameMessages.undefinedClassConstant(spelling, name.toString()));
        }
        if (!constant.isVisibleFrom(f.scope())) {
            throw f.vm.error(
                    "Cannot access " + Visibility.of(constant.modifiers()) + " constant " + spelling + "::" + name);
        }
        constant.checkUse(f.vm, spelling);
        if (type.declaration().backingType() != null && !type.isBuiltin() && !asWritten) {
            type.values().evaluate();
        }
        Value value = asWritten ? constant.valueForConstant(f.vm, spelling) : constant.value(f.vm);
        if (op.kind2 == OperandKind.CONST && !constant.needsCheck()) {
            SiteTable.remember(op, type, f.scope(), new ConstantSite(type, f.scope(), value));
        }
        return value;
    }

    public static void fetchName(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.UNUSED) {
            f.values[op.result] = relative(f, op.classFetch(), "use").name().retain();
        } else if (f.read(op.op1) instanceof PhpObject object) {
            f.values[op.result] = PhpClass.of(object).name().retain();
            f.free(op.op1, op.kind1);
        } else {
            throw f.vm.typeError("Cannot use \"::class\" on " + TypeNames.ofValue(f.readQuietly(op.op1)));
        }
    }

    public static void getClass(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.UNUSED) {
            if (f.scope() == null) {
                throw f.vm.error(CallMessages.calledOutsideClass("get_class() without arguments"));
            }
            f.vm.report(CallMessages.calledWithoutArguments("get_class"));
            f.values[op.result] = f.scope().name().retain();
        } else if (f.read(op.op1) instanceof PhpObject) {
            fetchName(f, op);
        } else {
            throw f.vm.error(ArgumentMessages.wrongType(
                    new PassedArgument("get_class", 1, "object"), "object", TypeNames.given(f.readQuietly(op.op1))));
        }
    }

    public static void getCalledClass(Frame f, Instruction op) {
        if (f.staticClass() == null) {
            throw f.vm.error(CallMessages.calledOutsideClass("get_called_class()"));
        }
        f.values[op.result] = f.staticClass().name().retain();
    }

    public static void cloneObject(Frame f, Instruction op) {
        f.setResult(
                op,
                Cloning.of(f.vm, op.kind1 == OperandKind.UNUSED ? f.self : f.read(op.op1), PhpArray.EMPTY, f.scope()));
        f.free(op.op1, op.kind1);
    }
}
