package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Access;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Param;

/** The parameters of one function, and the properties that a constructor promotes them to. */
final class Parameters extends Part<Unit> {
    private final List<Param> written;
    private final List<Parameter> compiled = new ArrayList<>();
    private final Modifiers functionModifiers;
    /** The last parameter that must be passed, or -1. */
    private int lastRequired = -1;

    Parameters(Unit unit, List<Param> written, Modifiers functionModifiers) {
        super(unit);
        this.written = written;
        this.functionModifiers = functionModifiers;
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).defaultValue() == null && !written.get(i).variadic()) {
                lastRequired = i;
            }
        }
    }

    int requiredCount() {
        return lastRequired + 1;
    }

    /** Checks the parameters and works out their types and defaults. */
    List<Parameter> declare() {
        int line = source.line;
        for (Param param : written) {
            source.line = param.line();
            checkName(param);
            unit.fetches.noteUse(param.name(), Access.WRITE);
            compiled.add(declare(param));
        }
        source.line = line;
        return List.copyOf(compiled);
    }

    /** Emits the code that takes the arguments in. */
    void receive(List<Parameter> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            source.line = written.get(i).line();
            Opcode opcode = i <= lastRequired ? Opcode.RECV : Opcode.RECV_INIT;
            Instruction receive = code.emit(parameters.get(i).variadic() ? Opcode.RECV_VARIADIC : opcode);
            code.setResult(receive, code.variable(written.get(i).name()));
            receive.extended = i;
        }
        for (Param param : written) {
            if (isPromoted(param)) {
                source.line = param.line();
                Opcode opcode = param.byRef() ? Opcode.ASSIGN_OBJ_REF : Opcode.ASSIGN_OBJ;
                code.setData(code.emit(opcode, Operand.UNUSED, code.text(param.name())), code.variable(param.name()));
            }
        }
    }

    private static boolean isPromoted(Param param) {
        return !param.modifiers().isEmpty() || param.hooks() != null;
    }

    private void checkName(Param param) {
        String name = param.name();
        if (Shapes.isSuperglobal(name)) {
            throw error("Cannot re-assign auto-global variable " + name);
        } else if (code.variable(name).index() != compiled.size()) {
            throw error("Redefinition of parameter $" + name);
        } else if (name.equals("this")) {
            throw error("Cannot use $this as parameter");
        } else if (!compiled.isEmpty() && compiled.get(compiled.size() - 1).variadic()) {
            throw error("Only the last parameter can be variadic");
        } else if (param.variadic() && param.defaultValue() != null) {
            throw error("Variadic parameter cannot have a default value");
        }
    }

    private Parameter declare(Param param) {
        Initializer initial = defaultOf(param);
        DeclaredType type = param.type() == null ? null : new TypeCompiler(unit).compile(param.type());
        boolean defaultsToNull = initial instanceof Initializer.Literal literal && literal.value() == Tag.NULL;
        boolean implicitlyNullable = type != null && defaultsToNull && !type.allows(Type.NULL) && !isPromoted(param);
        if (implicitlyNullable) {
            source.report(DeclarationMessages.implicitlyNullable(unit.scope.qualifiedFunction(), param.name()));
            type = type.orNull();
        }
        if (type != null) {
            initial = checkType(param, type, initial);
        }
        if (param.defaultValue() != null && compiled.size() < lastRequired) {
            if (!implicitlyNullable) {
                source.report(DeclarationMessages.optionalBeforeRequired(
                        unit.scope.qualifiedFunction(),
                        param.name(),
                        written.get(lastRequired).name()));
            }
            initial = null;
        }
        AttributeList attributes = new Attributes(unit, param.attributes())
                .compile(Attribute.Target.PARAMETER, isPromoted(param) ? Attribute.Target.PROPERTY : null);
        if (isPromoted(param)) {
            promote(param, type);
        }
        boolean prefersRef = source.isStub() && attributes.has("PreferRef");
        return new Parameter(
                source.heap.intern(param.name()),
                type,
                param.byRef(),
                prefersRef,
                param.variadic(),
                initial,
                isPromoted(param),
                attributes);
    }

    /** A builtin's signature says UNKNOWN where leaving the argument out is like no value that could be passed. */
    private @Nullable Initializer defaultOf(Param param) {
        Expr expr = param.defaultValue();
        boolean isUnknown = source.isStub()
                && expr instanceof Expr.ConstFetch constant
                && constant.name().text().equals("UNKNOWN");
        return expr == null || isUnknown ? null : Initializers.compile(unit, expr, Initializers.Use.PARAMETER);
    }

    private @Nullable Initializer checkType(Param param, DeclaredType type, @Nullable Initializer initial) {
        if (type.has(DeclaredType.VOID | DeclaredType.NEVER)) {
            throw error(type.text() + " cannot be used as a parameter type");
        }
        if (!(initial instanceof Initializer.Literal literal)) {
            return initial;
        }
        Initializer fitted = Initializers.fit(literal, type);
        if (fitted == null) {
            throw error("Cannot use " + TypeNames.ofType(literal.value()) + " as default value for parameter $"
                    + param.name() + " of type " + type.text());
        }
        return fitted;
    }

    private void promote(Param param, @Nullable DeclaredType type) {
        if (unit.scope.kind() != FunctionCode.Kind.METHOD || !Symbol.sameName(unit.scope.function(), "__construct")) {
            throw error("Cannot declare promoted property outside a constructor");
        } else if (functionModifiers.has(Modifiers.ABSTRACT)) {
            throw error("Cannot declare promoted property in an abstract constructor");
        } else if (param.variadic()) {
            throw error("Cannot declare variadic promoted property");
        }
        new Properties(unit).promote(param, type);
    }
}
