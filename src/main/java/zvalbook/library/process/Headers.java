package zvalbook.library.process;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.EngineRecords;
import zvalbook.vm.Output;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** HTTP headers as php-cli has them: it checks each and keeps none, but remembers the status and the content type. */
final class Headers {
    private static final int FOUND = 302;
    private static final int CREATED = 201;
    private static final int UNAUTHORIZED = 401;
    private static final Pattern STATUS = Pattern.compile(" (?! )([+-]?\\d{0,9})");

    private long status;
    private boolean hasStatusLine;

    private Headers() {}

    private static Headers of(Call call) {
        return call.state(Headers.class, Headers::new);
    }

    @Builtin("header(string $header, bool $replace = true, int $response_code = 0): void")
    static void header(Call call, PhpString header, boolean replace, long code) {
        if (areSent(call) || header.isEmpty()) {
            return;
        }
        String line = header.toString().replaceFirst("\\s++$", "");
        int flaw = firstOf(line, "\r\n\0");
        if (flaw >= 0) {
            call.vm()
                    .warning(
                            line.charAt(flaw) == 0
                                    ? "Header may not contain NUL bytes"
                                    : "Header may not contain more than a single header, new line detected");
        } else {
            of(call).accept(call, line, code);
        }
    }

    private void accept(Call call, String line, long code) {
        String lower = line.toLowerCase(Locale.ROOT);
        if (lower.startsWith("http/")) {
            Matcher number = STATUS.matcher(line);
            long written =
                    !number.find() ? 200 : number.group(1).matches(".*\\d") ? Long.parseLong(number.group(1)) : 0;
            setStatus(call, code == 0 ? written : code);
            call.vm().records().keepText(EngineRecords.Kind.STATUS_LINE, line.length());
            hasStatusLine = true;
            return;
        }
        if (lower.startsWith("content-type:")) {
            call.vm()
                    .output()
                    .setContentType(line.substring("content-type:".length()).replaceFirst("^ +", ""));
        } else if (lower.startsWith("location:") && status / 100 != 3 && status != CREATED) {
            setStatus(call, FOUND);
        } else if (lower.startsWith("www-authenticate:")) {
            setStatus(call, UNAUTHORIZED);
        }
        if (code != 0) {
            setStatus(call, code);
        }
    }

    private void setStatus(Call call, long code) {
        if (code != status) {
            status = code;
            hasStatusLine = false;
            call.vm().records().forget(EngineRecords.Kind.STATUS_LINE);
        }
    }

    @Builtin("header_remove(?string $name = null): void")
    static void remove(Call call, @Nullable PhpString name) {
        if (!areSent(call) && name != null && name.toString().contains(":")) {
            call.vm().warning("Header to delete may not contain colon.");
        }
    }

    @Builtin("headers_list(): array")
    static PhpArray list(Heap heap) {
        return heap.newArray(0);
    }

    @Builtin("headers_sent(&$filename = null, &$line = null): bool")
    static boolean sent(Call call, @Nullable Ref file, @Nullable Ref line) {
        Output.Start start = call.vm().output().start();
        if (line != null) {
            call.assign(line, PhpInt.of(start == null ? 0 : start.line()));
        }
        if (file != null) {
            call.assign(file, start == null ? PhpString.EMPTY : call.heap().newString(start.file()));
        }
        return start != null;
    }

    @Builtin("http_response_code(int $response_code = 0): int|bool")
    static Value responseCode(Call call, long code) {
        Headers headers = of(call);
        long old = headers.status;
        if (code == 0) {
            return old == 0 ? Tag.FALSE : PhpInt.of(old);
        }
        Output.Start start = call.vm().output().start();
        if (start != null) {
            call.warn("Cannot set response code - headers already sent" + where(start, ""));
            return Tag.FALSE;
        }
        if (headers.hasStatusLine) {
            call.warn("Calling http_response_code() after header('HTTP/...') has no effect");
        }
        headers.status = (int) code;
        return old == 0 ? Tag.TRUE : PhpInt.of(old);
    }

    private static boolean areSent(Call call) {
        Output.Start start = call.vm().output().start();
        if (start != null) {
            call.vm().warning("Cannot modify header information - headers already sent" + where(start, " by"));
        }
        return start != null;
    }

    private static String where(Output.Start start, String lead) {
        return start.file().isEmpty() ? "" : lead + " (output started at " + start.file() + ":" + start.line() + ")";
    }

    private static int firstOf(String text, String characters) {
        return characters.chars().map(text::indexOf).filter(at -> at >= 0).min().orElse(-1);
    }
}
