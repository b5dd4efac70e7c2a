package zvalbook.library.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Vm;

/** The directives that PHP has and that are no {@link Directive}. Their list is read when a script first names one. */
final class OtherDirectives {
    /** How the names start of those that govern only what zvalbook refuses, or what the command line never does. */
    private static final List<String> WITHOUT_EFFECT = List.of("""
            SMTP default_mimetype default_socket_timeout display_startup_errors docref_ \
            error_log_mode from highlight. mbstring.regex_ \
            report_zend_debug sendmail_from session. smtp_port syslog. url_rewriter. user_agent xmlrpc_""".split(" "));

    /** One directive, with who may change it and its first value, which is empty if it {@code isNull}. */
    record Entry(String name, String extension, int access, String initial, boolean isNull) {
        private static Entry parse(String line) {
            String[] fields = line.split("\t", -1);
            boolean isNull = fields.length < 4;
            return new Entry(fields[0], fields[1], Integer.parseInt(fields[2]), isNull ? "" : fields[3], isNull);
        }

        boolean changeable() {
            return (access & Ini.INI_USER) != 0;
        }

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
                    .map(Entry::parse)
                    .forEach(entry -> entries.put(entry.name, entry));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static @Nullable Entry named(Vm vm, String name) {
        return of(vm).entries.get(name);
    }

    /** Also those that are a {@link Directive}, in the order of ini_get_all(). */
    static Collection<Entry> all(Vm vm) {
        return of(vm).entries.values().stream()
                .sorted(Comparator.comparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static OtherDirectives of(Vm vm) {
        return vm.state(
                OtherDirectives.class,
                () -> new OtherDirectives(vm.heap().profile().version()));
    }
}
