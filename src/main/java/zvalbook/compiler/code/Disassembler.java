package zvalbook.compiler.code;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.FloatFormat;

/** Lists compiled code as plain text, much as opcache's debug dump does. The text is Latin-1, one char a byte. */
public final class Disassembler {
    private static final int NUMBER_WIDTH = 4;
    private static final List<String> FLAG_NAMES = List.of(
            "ref",
            "dim write",
            "obj write",
            "inc dec",
            "global",
            "keep name",
            "empty",
            "isset",
            "quiet",
            "implicit",
            "not packed",
            "function",
            "value");

    private final Body body;
    private final StringBuilder out = new StringBuilder();

    private Disassembler(Body body) {
        this.body = body;
    }

    /** A function under a title: its counts, one line for each instruction, and its try statements. */
    public static String list(String title, FunctionCode code) {
        Body body = code.body();
        StringBuilder text = new StringBuilder(title + ":\n");
        text.append("     ; (args=" + code.header().parameters().size() + ", vars="
                + body.variables().size() + ", tmps=" + body.engineTemporaries() + ")\n");
        for (Instruction instruction : body.instructions()) {
            text.append("L" + padded(instruction.line) + " " + padded(instruction.index) + " ");
            text.append(describe(instruction, body)).append('\n');
        }
        for (TryRegion region : body.tryRegions()) {
            text.append("     ; try " + padded(region.tryStart()));
            if (region.catchStart() != 0) {
                text.append(", catch " + padded(region.catchStart()));
            }
            if (region.finallyStart() != 0) {
                text.append(", finally " + padded(region.finallyStart()) + "-" + padded(region.finallyEnd()));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** One instruction, such as {@code T2 = ADD CV0($a) int(1)}. */
    public static String describe(Instruction instruction, Body body) {
        Disassembler writer = new Disassembler(body);
        writer.write(instruction);
        return writer.out.substring(1);
    }

    private void write(Instruction instruction) {
        if (instruction.resultKind != OperandKind.UNUSED) {
            operand(instruction.resultKind, instruction.result);
            word("=");
        }
        word(instruction.opcode.name());
        extended(instruction);
        detail(instruction.detail);
        operand(instruction.kind1, instruction.op1);
        operand(instruction.kind2, instruction.op2);
        operand(instruction.dataKind, instruction.data);
        if (instruction.detail instanceof JumpTable table) {
            for (Map.Entry<Value, Instruction> entry : table.targets().entrySet()) {
                String key = entry.getKey() instanceof PhpString text
                        ? quoted(text)
                        : entry.getKey().toString();
                word(key + ": " + padded(entry.getValue().index) + ",");
            }
            word("default:");
        }
        if (instruction.target != null) {
            word(padded(instruction.target.index));
        }
    }

    private void extended(Instruction instruction) {
        int extended = instruction.extended;
        switch (instruction.opcode) {
            case TYPE_CHECK -> word("(" + typesIn(extended) + ")");
            case ASSIGN_STATIC_PROP_OP -> detail(Opcode.values()[extended]);
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME, INIT_DYNAMIC_CALL, INIT_USER_CALL ->
                word(extended);
            case INIT_METHOD_CALL, INIT_STATIC_METHOD_CALL, INIT_PARENT_PROPERTY_HOOK_CALL, NEW -> word(extended);
            case ROPE_INIT, ROPE_ADD, ROPE_END, IN_ARRAY, FUNC_GET_ARGS -> word(extended);
            case RECV, RECV_INIT, RECV_VARIADIC -> word("#" + (extended + 1));
            case SEND_VAL, SEND_VAL_EX, SEND_VAR, SEND_VAR_EX, SEND_REF, SEND_USER -> argumentPosition(instruction);
            case SEND_VAR_NO_REF, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG, CHECK_FUNC_ARG -> argumentPosition(instruction);
            case COUNT, FRAMELESS_ICALL -> {}
            default -> {
                for (int bit = 0; bit < FLAG_NAMES.size(); bit++) {
                    if (instruction.has(1 << bit)) {
                        word("(" + FLAG_NAMES.get(bit) + ")");
                    }
                }
            }
        }
    }

    private void argumentPosition(Instruction send) {
        if (send.kind2 == OperandKind.UNUSED) {
            word("#" + (send.extended + 1));
        }
    }

    private static String typesIn(int mask) {
        StringJoiner types = new StringJoiner(", ");
        for (Type type : Type.values()) {
            if ((mask & type.bit()) != 0) {
                types.add(Symbol.lowerCase(type.name()));
            }
        }
        return types.toString();
    }

    private void detail(@Nullable Detail detail) {
        if (detail instanceof Opcode operation) {
            word("(" + operation.name() + ")");
        } else if (detail instanceof Enum<?> constant) {
            word("(" + Symbol.lowerCase(constant.name()) + ")");
        } else if (detail instanceof Detail.Cast cast) {
            word("(" + Symbol.lowerCase(cast.target().name()) + ")");
        } else if (detail instanceof Detail.Include include) {
            word("(" + Symbol.lowerCase(include.kind().name()) + ")");
        } else if (detail instanceof FunctionCode function) {
            word("(" + function.header().readableName() + ")");
        } else if (detail instanceof ClassDeclaration declaration) {
            word("(" + PhpString.beforeNul(declaration.name().toString()) + ")");
        } else if (detail instanceof Detail.BuiltinName builtin) {
            word("(" + builtin.name() + ")");
        } else if (detail instanceof Detail.ArraySize size) {
            word(size.elements());
        } else if (detail instanceof Detail.StaticPosition variable) {
            word(variable.position());
        }
    }

    private void operand(OperandKind kind, int slot) {
        switch (kind) {
            case CV -> word("CV" + slot + "($" + body.variables().get(slot) + ")");
            case TMP -> word("T" + slot);
            case VAR -> word("V" + slot);
            case CONST -> word(literal(body.literals().get(slot - body.firstLiteral())));
            case UNUSED -> {}
        }
    }

    private static String literal(Value value) {
        return switch (value.type()) {
            case TRUE -> "bool(true)";
            case FALSE -> "bool(false)";
            case LONG -> "int(" + value + ")";
            case DOUBLE -> "float(" + FloatFormat.format(((PhpFloat) value).value(), -1) + ")";
            case STRING -> "string(" + quoted((PhpString) value) + ")";
            case ARRAY -> "array(...)";
            default -> "null";
        };
    }

    /** Escapes what would break the line or the quotes. */
    private static String quoted(PhpString string) {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < string.length(); i++) {
            char c = (char) string.byteAt(i);
            switch (c) {
                case '\n' -> text.append("\\n");
                case '\r' -> text.append("\\r");
                case '\t' -> text.append("\\t");
                case '"', '\\' -> text.append('\\').append(c);
                default -> text.append(c < ' ' ? "\\x" + HexFormat.of().toHexDigits((byte) c) : String.valueOf(c));
            }
        }
        return text.append('"').toString();
    }

    private void word(Object word) {
        out.append(' ').append(word);
    }

    private static String padded(int number) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, NUMBER_WIDTH - digits.length())) + digits;
    }
}
