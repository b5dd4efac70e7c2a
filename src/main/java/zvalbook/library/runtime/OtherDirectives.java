package zvalbook.library.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Vm;

/** The directives that PHP has and that are no {@link Directive}. Their list is read when a script first names one. */
final class OtherDirectives {
    /** How the names start of those that govern only what zvalbook refuses, or what the command line never does. */
    private static final List<String> WITHOUT_EFFECT = List.of("""
            SMTP date.default_ date.sun default_mimetype default_socket_timeout display_startup_errors docref_ \
            error_log_mode from highlight. ignore_user_abort mbstring.http_output_conv mbstring.regex_ \
            report_zend_debug sendmail_from session. smtp_port syslog. url_rewriter. user_agent xmlrpc_""".split(" "));

    /** One directive, with its first value and whether PHP lets a script change it. */
    record Entry(String name, String initial, boolean changeable) {
        /** Whether PHP would behave as it does here if the directive had this value. */
        boolean isModelledWith(String value) {
            return WITHOUT_EFFECT.stream().anyMatch(name::startsWith)
                    || switch (initial) {
                        case "0" -> !Directive.isOn(value);
                        case "1" -> Directive.isOn(value);
                        default -> initial.equalsIgnoreCase(value);
                    };
        }
    }

    private final Map<String, Entry> entries = new HashMap<>();

    private OtherDirectives(String version) {
        try (InputStream list = OtherDirectives.class.getResourceAsStream("directives-" + version + ".txt")) {
            new String(list.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .forEach(fields ->
                            entries.put(fields[0], new Entry(fields[0], fields[2], fields[1].equals("script"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static @Nullable Entry named(Vm vm, String name) {
        return vm.state(
                        OtherDirectives.class,
                        () -> new OtherDirectives(vm.heap().profile().version()))
                .entries
                .get(name);
    }
}
