package zvalbook.compiler.expr;

import java.util.List;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;

/** Why a variable is fetched. The order is that of each family of fetch opcodes. */
public enum Access {
    READ,
    WRITE,
    READ_WRITE,
    /** A read that does not warn, for isset, empty and {@code ??}. */
    QUIET,
    /** A read or a write, as the called function turns out to want. */
    ARGUMENT,
    UNSET;

    private static final List<Opcode> OPCODES = List.of(Opcode.values());

    boolean isRead() {
        return this == READ || this == QUIET;
    }

    boolean isWrite() {
        return !isRead() && this != ARGUMENT;
    }

    /** The member of a family, given by its reading opcode, that fetches in this way. */
    Opcode opcode(Opcode reading) {
        return OPCODES.get(reading.ordinal() + ordinal());
    }

    OperandKind resultKind() {
        return isRead() ? OperandKind.TMP : OperandKind.VAR;
    }
}
