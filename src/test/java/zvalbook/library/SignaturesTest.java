package zvalbook.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Profile;
import zvalbook.heap.Value;
import zvalbook.syntax.Modifiers;
import zvalbook.vm.Console;
import zvalbook.vm.Vm;
import zvalbook.vm.calls.Invoker;
import zvalbook.vm.calls.PhpFunction;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.classes.Visibility;

/** Holds the signature of every builtin against real PHP's, as src/test/oracle/signatures.php has recorded them. */
class SignaturesTest {
    static final Path RECORDING = Path.of("src/test/resources/zvalbook/library/signatures.txt");

    /**
     * Where PHP does not act as it declares, each as its text and ours: round() makes no enum case for an omitted
     * mode, and the others check their arguments by rules of their own.
     */
    private static final Map<String, Map.Entry<String, String>> DEPARTURES = Map.of(
            "get_class_methods", Map.entry("(object|string $", "($"),
            "get_parent_class", Map.entry("(object|string $", "($"),
            "get_class_vars", Map.entry("(string $", "($"),
            "hash_equals", Map.entry("string $", "mixed $"),
            "round", Map.entry("= RoundingMode::HalfAwayFromZero", "= 1"),
            "number_format", Map.entry("(float $", "(int|float $"));

    private final Vm vm =
            Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.SCRIPT, false, List.of()), new SilentConsole());

    @Test
    void everyFunctionIsDeclaredAsInPhp() throws IOException {
        holdAgainstRecording(
                vm.functions().names().stream().map(vm.functions()::find).toList());
    }

    @Test
    void everyMethodIsDeclaredAsInPhp() throws IOException {
        List<PhpFunction> methods = new ArrayList<>();
        for (String name : vm.classes().names()) {
            PhpClass type = vm.classes().require(name);
            type.methods().stream().filter(method -> method.scope() == type).forEach(methods::add);
        }
        holdAgainstRecording(methods);
    }

    private void holdAgainstRecording(List<PhpFunction> builtins) throws IOException {
        Map<String, String> recorded = new HashMap<>();
        for (String line : Files.readAllLines(RECORDING)) {
            recorded.put(line.substring(0, line.indexOf('(')), line);
        }
        List<String> differences = new ArrayList<>();
        for (PhpFunction builtin : builtins) {
            String expected = recorded.getOrDefault(builtin.fullName(), "nothing of that name");
            Map.Entry<String, String> departure = DEPARTURES.get(builtin.fullName());
            if (departure != null) {
                expected = expected.replace(departure.getKey(), departure.getValue());
            }
            String actual = describe(builtin);
            if (!actual.equals(expected)) {
                differences.add("\nPHP has  " + expected + "\nours is  " + actual);
            }
        }
        assertThat(builtins).isNotEmpty();
        assertThat(String.join("", differences)).isEmpty();
    }

    private String describe(PhpFunction function) {
        FunctionCode.Header header = function.header();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int position = 0; position < header.parameters().size(); position++) {
            Parameter parameter = header.parameters().get(position);
            boolean optional = position >= header.requiredCount() && !parameter.variadic();
            parameters.add((parameter.prefersRef() ? "#[PreferRef] " : "")
                    + (parameter.type() == null ? "" : parameter.type().text() + " ")
                    + (parameter.byRef() ? "&" : "")
                    + (parameter.variadic() ? "...$" : "$")
                    + parameter.name()
                    + (optional ? " = " + describeDefault(function, parameter) : ""));
        }
        String result =
                header.returnType() == null ? "" : ": " + header.returnType().text();
        return function.fullName() + parameters + result + (function.scope() == null ? "" : notes(function));
    }

    private String describeDefault(PhpFunction function, Parameter parameter) {
        if (parameter.defaultValue() == null) {
            return "?";
        }
        Value value = Invoker.evaluate(vm, parameter.defaultValue(), function.scope());
        return switch (value.type()) {
            case STRING ->
                '"'
                        + URLEncoder.encode(value.toString(), StandardCharsets.ISO_8859_1)
                                .replace("*", "%2A")
                        + '"';
            case ARRAY -> "array(" + ((PhpArray) value).count() + ")";
            case OBJECT -> PhpClass.of((PhpObject) value).name() + "::" + ((PhpObject) value).valueAt(0);
            case DOUBLE -> Double.toString(((PhpFloat) value).value());
            default -> value.toString().toLowerCase(Locale.ROOT);
        };
    }

    private static String notes(PhpFunction method) {
        return " [" + (method.isAbstract() ? "abstract " : "")
                + (method.modifiers().has(Modifiers.FINAL) ? "final " : "")
                + Visibility.of(method.modifiers())
                + (method.isStatic() ? " static" : "")
                + (method.header().attributes().has("Tentative") ? " tentative" : "")
                + "]";
    }

    /** Looking a builtin up must print nothing. */
    private static final class SilentConsole implements Console {
        @Override
        public void write(byte[] bytes, int from, int to) {
            throw new AssertionError(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1));
        }

        @Override
        public void writeError(byte[] bytes, int from, int to) {
            write(bytes, from, to);
        }

        @Override
        public @Nullable String readLine(String prompt) {
            return null;
        }
    }
}
