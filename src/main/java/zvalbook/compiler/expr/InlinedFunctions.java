package zvalbook.compiler.expr;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.NumericString;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;

/** The builtins that compile to opcodes of their own, or to constants, when they are called by their global name. */
final class InlinedFunctions extends Part<ExpressionUnit> {
    private static final int SCALAR = DeclaredType.BOOL | Type.LONG.bit() | Type.DOUBLE.bit() | Type.STRING.bit();
    private static final int MAX_FORMAT_LENGTH = 255;
    private static final int MAX_BYTE = 255;

    private final List<Argument> arguments;

    /** The arguments must all be positional. */
    InlinedFunctions(ExpressionUnit unit, List<Argument> arguments) {
        super(unit);
        this.arguments = arguments;
    }

    /** Returns null, having emitted nothing, if the call must be a real one. */
    @Nullable
    Operand compile(String key, Access access) {
        int count = arguments.size();
        return switch (key) {
            case "func_num_args" -> count == 0 ? inFunction(Opcode.FUNC_NUM_ARGS) : null;
            case "func_get_args" -> count == 0 ? inFunction(Opcode.FUNC_GET_ARGS) : null;
            case "get_called_class" -> count == 0 ? code.compute(Opcode.GET_CALLED_CLASS, Operand.UNUSED) : null;
            case "get_class" -> count > 1 ? null : code.compute(Opcode.GET_CLASS, count == 0 ? Operand.UNUSED : at(0));
            case "array_key_exists" -> count == 2 ? code.compute(Opcode.ARRAY_KEY_EXISTS, at(0), at(1)) : null;
            case "array_slice" -> count == 2 ? laterArguments() : null;
            case "in_array" -> count == 2 || count == 3 ? inArray() : null;
            case "call_user_func" -> count > 0 ? callUserFunc() : null;
            case "call_user_func_array" -> count == 2 ? callUserFuncArray() : null;
            case "sprintf" -> count > 0 && !source.evaluator.has(Behaviour.SPRINTF_IS_ALWAYS_CALLED) ? sprintf() : null;
            default -> count == 1 ? ofOneArgument(key, access) : null;
        };
    }

    private @Nullable Operand ofOneArgument(String key, Access access) {
        return switch (key) {
            case "is_null" -> typeCheck(Type.NULL.bit());
            case "is_bool" -> typeCheck(DeclaredType.BOOL);
            case "is_int", "is_integer", "is_long" -> typeCheck(Type.LONG.bit());
            case "is_float", "is_double" -> typeCheck(Type.DOUBLE.bit());
            case "is_string" -> typeCheck(Type.STRING.bit());
            case "is_array" -> typeCheck(Type.ARRAY.bit());
            case "is_object" -> typeCheck(Type.OBJECT.bit());
            case "is_resource" -> typeCheck(Type.RESOURCE.bit());
            case "is_scalar" -> typeCheck(SCALAR);
            case "boolval" -> code.compute(Opcode.BOOL, at(0));
            case "intval" -> code.cast(at(0), Type.LONG);
            case "floatval", "doubleval" -> code.cast(at(0), Type.DOUBLE);
            case "strval" -> code.cast(at(0), Type.STRING);
            case "gettype" -> code.compute(Opcode.GET_TYPE, at(0));
            case "clone" -> code.compute(Opcode.CLONE, at(0));
            case "count", "sizeof" -> count(key.equals("sizeof"));
            case "strlen" -> strlen();
            case "defined" -> defined();
            case "chr" -> access == Access.READ ? chr() : null;
            case "ord" -> access == Access.READ ? ord() : null;
            default -> null;
        };
    }

    private Expr written(int position) {
        return arguments.get(position).value();
    }

    private Operand at(int position) {
        return value(written(position));
    }

    private @Nullable Operand inFunction(Opcode opcode) {
        return unit.scope.isFunction() ? code.compute(opcode, Operand.UNUSED) : null;
    }

    private Operand typeCheck(int mask) {
        return unit.operators.typeCheck(at(0), mask);
    }

    private Operand count(boolean isSizeof) {
        Operand result = code.compute(Opcode.COUNT, at(0));
        code.last().extended = isSizeof ? 1 : 0;
        return result;
    }

    private Operand strlen() {
        Operand string = at(0);
        return string.value() instanceof PhpString text
                ? Operand.constant(PhpInt.of(text.length()))
                : code.compute(Opcode.STRLEN, string);
    }

    private @Nullable Operand chr() {
        return written(0) instanceof Expr.IntLiteral number && number.value() <= MAX_BYTE
                ? Operand.constant(PhpString.ofByte((int) number.value()))
                : null;
    }

    private @Nullable Operand ord() {
        return written(0) instanceof Expr.StringLiteral text && text.value().length() == 1
                ? Operand.constant(PhpInt.of(text.value().charAt(0)))
                : null;
    }

    private @Nullable Operand defined() {
        if (!(written(0) instanceof Expr.StringLiteral literal)
                || literal.value().contains("\\")
                || literal.value().contains(":")) {
            return null;
        }
        if (new NamedConstants(unit).known(literal.value()) != null) {
            return Operand.constant(Tag.TRUE);
        }
        return code.compute(Opcode.DEFINED, code.text(literal.value()));
    }

    /** {@code array_slice(func_get_args(), 2)}. */
    private @Nullable Operand laterArguments() {
        List<Argument> inner = argumentsOf(written(0), "func_get_args");
        if (inner == null
                || !inner.isEmpty()
                || !unit.scope.isFunction()
                || !(written(1) instanceof Expr.IntLiteral skip)) {
            return null;
        }
        Operand result = code.compute(Opcode.FUNC_GET_ARGS, Operand.UNUSED);
        code.last().extended = (int) Math.min(skip.value(), Integer.MAX_VALUE);
        return result;
    }

    private @Nullable List<Argument> argumentsOf(Expr expr, String function) {
        return expr instanceof Expr.FuncCall call
                        && call.callee() instanceof Name name
                        && Shapes.arePositional(call.arguments())
                        && Symbol.sameName(source.names.resolve(Symbol.Kind.FUNCTION, name), function)
                ? call.arguments().list()
                : null;
    }

    /** A search in a constant list becomes a lookup in a table with the values as keys. */
    private @Nullable Operand inArray() {
        Value flag = Tag.FALSE;
        if (arguments.size() == 3) {
            boolean isSimple = Shapes.isLiteral(written(2)) || written(2) instanceof Expr.ConstFetch;
            flag = isSimple ? unit.folder.fold(written(2)) : null;
        }
        PhpArray values = flag != null && written(1) instanceof Expr.ArrayLiteral list ? unit.folder.array(list) : null;
        if (values == null) {
            return null;
        }
        boolean strict = source.evaluator.isTrue(flag);
        PhpArray table = values.isEmpty() ? values : source.keep(source.heap.newArray(values.count()));
        for (PhpArray.Entry entry : values.entries()) {
            boolean comparesAsKey = entry.value() instanceof PhpString text
                    ? strict || NumericString.parseWhole(source.evaluator, text) == null
                    : strict && entry.value() instanceof PhpInt;
            if (!comparesAsKey) {
                return null;
            }
            table.put(entry.value(), Tag.TRUE);
        }
        Operand result = code.compute(Opcode.IN_ARRAY, at(0), Operand.constant(table));
        code.last().extended = strict ? 1 : 0;
        return result;
    }

    private Operand callUserFunc() {
        startUserCall("call_user_func").extended = arguments.size() - 1;
        for (int i = 1; i < arguments.size(); i++) {
            code.emit(Opcode.SEND_USER, at(i)).extended = i - 1;
        }
        return makeUserCall();
    }

    private Operand callUserFuncArray() {
        startUserCall("call_user_func_array");
        code.emit(Opcode.SEND_ARRAY, at(1));
        code.emit(Opcode.CHECK_UNDEF_ARGS);
        return makeUserCall();
    }

    private Instruction startUserCall(String function) {
        if (written(0) instanceof Expr.StringLiteral name
                && source.known.function(name.value(), code.assumptions) != null) {
            return code.emit(Opcode.INIT_FCALL, Operand.UNUSED, code.text(Symbol.lowerCase(name.value())));
        }
        return code.emit(Opcode.INIT_USER_CALL, code.text(function), at(0));
    }

    private Operand makeUserCall() {
        return code.result(code.emit(Opcode.DO_FCALL), OperandKind.VAR);
    }

    /** A format with nothing but %s, %d and %% is an interpolation. */
    private @Nullable Operand sprintf() {
        if (!(unit.folder.fold(written(0)) instanceof PhpString literal)
                || literal.length() > MAX_FORMAT_LENGTH
                || countPlaceholders(literal.toString()) != arguments.size() - 1) {
            return null;
        }
        Deque<Operand> values = new ArrayDeque<>();
        for (int i = 1; i < arguments.size(); i++) {
            values.add(at(i));
        }
        String format = literal.toString();
        Rope rope = new Rope(unit);
        int from = 0;
        for (int percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', from)) {
            char conversion = format.charAt(percent + 1);
            addText(rope, format.substring(from, conversion == '%' ? percent + 1 : percent));
            if (conversion == 's') {
                rope.add(unit.operators.asString(values.remove()));
            } else if (conversion == 'd') {
                rope.add(code.cast(values.remove(), Type.LONG));
            }
            from = percent + 2;
        }
        addText(rope, format.substring(from));
        return rope.finish();
    }

    private void addText(Rope rope, String text) {
        if (!text.isEmpty()) {
            rope.add(code.text(text));
        }
    }

    /** Returns -1 for a format that needs the real function. */
    private static int countPlaceholders(String format) {
        int count = 0;
        for (int percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', percent + 2)) {
            if (format.startsWith("%s", percent) || format.startsWith("%d", percent)) {
                count++;
            } else if (!format.startsWith("%%", percent)) {
                return -1;
            }
        }
        return count;
    }
}
