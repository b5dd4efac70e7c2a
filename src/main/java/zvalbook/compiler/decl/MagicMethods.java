package zvalbook.compiler.decl;

import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.Type;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Modifiers;

/** The signatures that PHP demands of methods such as {@code __get}. */
final class MagicMethods extends Part<Unit> {
    private static final int ANY = -1;
    private static final int STRING = Type.STRING.bit();
    private static final int ARRAY = Type.ARRAY.bit();

    private final FunctionCode.Header method;
    private final String label;

    MagicMethods(Unit unit, FunctionCode.Header method) {
        super(unit);
        this.method = method;
        this.label = unit.scope.qualifiedFunction();
    }

    void check() {
        if (!unit.scope.function().startsWith("__")) {
            return;
        }
        switch (Symbol.lowerCase(unit.scope.function())) {
            case "__construct" -> checkSpecial(false);
            case "__destruct" -> checkSpecial(true);
            case "__clone" -> {
                checkArguments(0);
                checkStatic(false);
                checkResult(DeclaredType.VOID);
                checkNotNoDiscard();
            }
            case "__get" -> check(false, ANY, STRING);
            case "__set" -> check(false, DeclaredType.VOID, STRING, ANY);
            case "__unset" -> check(false, DeclaredType.VOID, STRING);
            case "__isset" -> check(false, DeclaredType.BOOL, STRING);
            case "__call" -> check(false, ANY, STRING, ARRAY);
            case "__callstatic" -> check(true, ANY, STRING, ARRAY);
            case "__tostring" -> check(false, STRING);
            case "__debuginfo" -> check(false, ARRAY | Type.NULL.bit());
            case "__serialize", "__sleep" -> check(false, ARRAY);
            case "__unserialize" -> check(false, DeclaredType.VOID, ARRAY);
            case "__set_state" -> check(true, Type.OBJECT.bit(), ARRAY);
            case "__wakeup" -> check(false, DeclaredType.VOID);
            case "__invoke" -> {
                checkStatic(false);
                checkPublic();
            }
            default -> {}
        }
    }

    private void checkSpecial(boolean isDestructor) {
        if (isDestructor) {
            checkArguments(0);
        }
        checkStatic(false);
        if (method.returnType() != null) {
            throw error("Method " + label + "() cannot declare a return type");
        }
        checkNotNoDiscard();
    }

    private void checkNotNoDiscard() {
        if (method.attributes().has("NoDiscard")) {
            throw error("Method " + label + " cannot be #[\\NoDiscard]");
        }
    }

    private void check(boolean isStatic, int result, int... parameterTypes) {
        checkArguments(parameterTypes.length);
        checkStatic(isStatic);
        checkPublic();
        for (int i = 0; i < parameterTypes.length; i++) {
            Parameter parameter = method.parameters().get(i);
            if (parameter.type() != null
                    && parameterTypes[i] != ANY
                    && !parameter.type().has(parameterTypes[i])) {
                throw error(label + "(): Parameter #" + (i + 1) + " ($" + parameter.name() + ") must be of type "
                        + DeclaredType.of(parameterTypes[i]).text() + " when declared");
            }
        }
        if (result != ANY) {
            checkResult(result);
        }
    }

    private void checkArguments(int expected) {
        int count = 0;
        boolean byRef = false;
        for (Parameter parameter : method.parameters()) {
            count += parameter.variadic() ? 0 : 1;
            byRef |= parameter.byRef() && !parameter.variadic();
        }
        if (count != expected) {
            String rule =
                    expected == 1 ? "must take exactly 1 argument" : "must take exactly " + expected + " arguments";
            throw error("Method " + label + "() " + (expected == 0 ? "cannot take arguments" : rule));
        } else if (byRef) {
            throw error("Method " + label + "() cannot take arguments by reference");
        }
    }

    private void checkStatic(boolean expected) {
        if (method.modifiers().has(Modifiers.STATIC) != expected) {
            throw error("Method " + label + "() " + (expected ? "must" : "cannot") + " be static");
        }
    }

    private void checkPublic() {
        if (!method.modifiers().has(Modifiers.PUBLIC)) {
            source.report(Severity.WARNING, "The magic method " + label + "() must have public visibility");
        }
    }

    private void checkResult(int allowed) {
        DeclaredType type = method.returnType();
        if (type == null || type.has(DeclaredType.NEVER)) {
            return;
        }
        boolean namesClass = !type.classes().isEmpty() || type.has(DeclaredType.STATIC);
        if (type.has(~allowed & ~DeclaredType.STATIC) || (namesClass && allowed != Type.OBJECT.bit())) {
            throw error(label + "(): Return type must be "
                    + DeclaredType.of(allowed).text() + " when declared");
        }
    }
}
