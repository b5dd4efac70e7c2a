package zvalbook.library.runtime;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.files.WholeFiles;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Writes a script's own messages to its log, which for the command line is standard error. */
final class ErrorLog {
    private static final long TO_MAIL = 1;
    private static final long TO_NETWORK = 2;
    private static final long TO_FILE = 3;

    private ErrorLog() {}

    @Builtin("error_log(string $message, int $message_type = 0, ?string $destination = null,"
            + " ?string $additional_headers = null): bool")
    static boolean log(
            Call call, PhpString message, long type, @Nullable PhpString destination, @Nullable PhpString headers) {
        if (type == TO_NETWORK) {
            throw call.valueError("TCP/IP option is not available for error logging");
        }
        if (type == TO_MAIL) {
            throw call.error("zvalbook does not support error_log() to a mailbox");
        }
        if (type == TO_FILE) {
            return WholeFiles.append(call, 3, destination == null ? PhpString.EMPTY : destination, message);
        }
        byte[] line = (message + "\n").getBytes(StandardCharsets.ISO_8859_1);
        call.vm().console().writeError(line, 0, line.length);
        return true;
    }
}
