package zvalbook.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.classes.Visibility;

/** Holds the signature of every builtin against real PHP's, as src/test/oracle/signatures.php has recorded them. */
class SignaturesTest {
    static final Path RECORDING = Path.of("src/test/resources/zvalbook/library/signatures.txt");

    private static final Path PROMISED = RECORDING.resolveSibling("promised.txt");

    /**
     * Where PHP does not act as it declares, each as its text and ours: round() makes no enum case for an omitted
     * mode, and number_format() keeps an integer exact.
     */
    private static final Map<String, Map.Entry<String, String>> DEPARTURES = Map.of(
            "round", Map.entry("= RoundingMode::HalfAwayFromZero", "= 1"),
            "number_format", Map.entry("(float $", "(int|float $"));

    private final Vm vm = SilentConsole.newVm();

    @Test
    void everyPromisedNameExists() throws IOException {
        List<String> promised = Files.readAllLines(PROMISED).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ", -1)))
                .toList();
        assertThat(promised).isNotEmpty();
        assertThat(promised)
                .filteredOn(name ->
                        vm.functions().find(name) == null && vm.classes().find(name) == null)
                .isEmpty();
    }

    @Test
    void everyFunctionIsDeclaredAsInPhp() throws IOException {
        // A default may be a deprecated constant, which the recording also reads in silence.
        vm.settings().setErrorReporting(0);
        Set<String> names = vm.functions().names();
        List<String> ours =
                names.stream().map(vm.functions()::find).map(this::describe).toList();
        holdAgainstRecording(ours, line -> line.contains("(") && names.contains(line.substring(0, line.indexOf('('))));
    }

    @Test
    void everyClassHasPhpsParentsAndExactlyItsMembers() throws IOException {
        Set<String> names = vm.classes().names();
        List<String> ours = names.stream()
                .map(vm.classes()::require)
                .flatMap(type -> describeClass(type).stream())
                .toList();
        holdAgainstRecording(
                ours, line -> line.contains("::") && names.contains(line.substring(0, line.indexOf("::"))));
    }

    private static void holdAgainstRecording(List<String> ours, Predicate<String> concerns) throws IOException {
        List<String> recorded = Files.readAllLines(RECORDING).stream()
                .filter(concerns)
                // A closure answers to this name by itself, with the signature of its own function.
                .filter(line -> !line.startsWith("Closure::__invoke("))
                .map(SignaturesTest::withDeparture)
                .toList();
        assertThat(ours).isNotEmpty();
        Stream<String> lacking =
                recorded.stream().filter(line -> !ours.contains(line)).map(line -> "PHP has  " + line);
        Stream<String> surplus =
                ours.stream().filter(line -> !recorded.contains(line)).map(line -> "ours is  " + line);
        assertThat(String.join("\n", Stream.concat(lacking, surplus).toList())).isEmpty();
    }

    private static String withDeparture(String line) {
        Map.Entry<String, String> departure = DEPARTURES.get(line.substring(0, Math.max(line.indexOf('('), 0)));
        return departure == null ? line : line.replace(departure.getKey(), departure.getValue());
    }

    private List<String> describeClass(PhpClass type) {
        List<String> lines = new ArrayList<>(List.of(heading(type)));
        for (String name : type.constantNames()) {
            ClassConstant constant = type.constant(name);
            if (constant.owner() == type) {
                lines.add(type.name() + "::" + name + " = " + describeValue(constant.value(vm)) + " ["
                        + textOf(constant.type()) + "]");
            }
        }
        for (PropertyInfo property : type.properties()) {
            if (property.owner() == type) {
                lines.add(property.fullName() + ": " + textOf(property.type()) + " ["
                        + Visibility.of(property.modifiers()) + (property.isReadonly() ? " readonly]" : "]"));
            }
        }
        type.methods().stream()
                .filter(method -> method.scope() == type)
                .map(this::describe)
                .forEach(lines::add);
        return lines;
    }

    private static String heading(PhpClass type) {
        Modifiers modifiers = type.declaration().modifiers();
        return type.name() + ":: " + (modifiers.has(Modifiers.ABSTRACT) ? "abstract " : "")
                + (modifiers.has(Modifiers.FINAL) ? "final " : "")
                + (modifiers.has(Modifiers.READONLY) ? "readonly " : "")
                + type.kindName()
                + (type.parent() == null ? "" : " extends " + type.parent().name())
                + type.interfaces().stream().map(PhpClass::displayName).collect(Collectors.joining(" ", " [", "]"));
    }

    private static String textOf(@Nullable DeclaredType type) {
        return type == null ? "" : type.text();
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
        return parameter.defaultValue() == null
                ? "?"
                : describeValue(Invoker.evaluate(vm, parameter.defaultValue(), function.scope()));
    }

    private static String describeValue(Value value) {
        return switch (value.type()) {
            case STRING ->
                '"'
                        + URLEncoder.encode(value.toString(), StandardCharsets.ISO_8859_1)
                                .replace("*", "%2A")
                        + '"';
            case ARRAY -> "array(" + ((PhpArray) value).count() + ")";
            case OBJECT -> PhpClass.of((PhpObject) value).name() + "::" + ((PhpObject) value).valueAt(0);
            case DOUBLE -> Double.toString(((PhpFloat) value).value());
            case LONG -> value.toString().replace("-9223372036854775808", "-9223372036854775807-1");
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
}
