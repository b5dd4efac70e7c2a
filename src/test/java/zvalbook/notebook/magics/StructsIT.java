package zvalbook.notebook.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.inspect.structs.Struct;
import zvalbook.inspect.structs.Struct.Doubt;
import zvalbook.notebook.Session;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;
import zvalbook.vm.VmThread;

/** Holds the fields of {@code %zval} against the structs of the real engine, read through its own headers. */
class StructsIT {
    private static final int VALID_UTF8 = 512;
    private static final int PERSISTENT_AND_PERMANENT = 384;
    private static final int STATIC_KEYS = 16;
    private static final int TYPE_AND_FLAGS = 0x3ff;

    /** Each line leaves something in {@code $a}. */
    private static final String CASES = """
            $a = null;
            $a = true;
            $a = -7;
            $a = 1.5;
            $a = '';
            $a = 'x';
            $a = "\\xe9";
            $a = 'not a known word';
            $a = "string"; $b = &$a;
            $a = strrev('olleh');
            $a = str_repeat("caf\\xc3\\xa9 ", 5); $b = [$a => 1];
            $a = 12; $a .= 34;
            $a = [];
            $a = [1, 2.5, 'abc', null, [1]];
            $a = range(1, 40); unset($a[3]); next($a);
            $a = [1]; $a[5] = 2; $b = &$a[0];
            $a = [1]; array_pop($a);
            $a = array_filter([0]);
            $a = ['x' => 1, 'key' => 2];
            $a = [-5 => 1, 3 => 2];
            $a = [100 => 1, 116 => 2, 132 => 3, 7 => 4]; unset($a[116]);
            for ($i = 0; $i < 30; $i++) { $a["k$i"] = $i; } unset($a['k2']);
            $a = [strrev('yek') => 1, 2]; unset($a['key']);
            $a = ['b' => 1, 'a' => 2, 'q' => 0]; ksort($a);
            $a = [3, 1, 2]; sort($a);
            $a = range(1, 3); $b = $a; unset($b);
            $a = new stdClass;
            $a = new stdClass; $a->self = $a; $b = $a; unset($b);
            class P { public $x = 1; protected $y = []; public int $z; } $a = new P;
            class P { public $x = 1; } $a = new P; foreach ($a as &$v) {}
            $a = new stdClass; $w = WeakReference::create($a);
            class D { function __destruct() { global $a; $a = $this; } } new D;
            $a = function () {};
            function g() { yield 1; } $a = g();
            $a = new Exception('text');
            $a = fopen('php://memory', 'r');
            $a = fopen('php://memory', 'r'); fclose($a);""";

    @TestFactory
    List<DynamicTest> everyFieldEqualsTheEnginesOrDiffersOnlyAsItsMarkSays(@TempDir Path directory) throws Exception {
        List<DynamicTest> tests = new ArrayList<>();
        for (Profile profile : Profile.ALL) {
            String php = succeed("src/test/oracle/zend", "path", "--php", profile.version())
                    .strip()
                    .lines()
                    .reduce("", (before, last) -> last);
            String extension =
                    directory.resolve("structs-" + profile.version() + ".so").toString();
            List<String> gcc = new ArrayList<>(List.of("gcc", "-shared", "-fPIC", "-D_GNU_SOURCE", "-o", extension));
            gcc.addAll(List.of(succeed(php + "-config", "--includes").strip().split("\\s+")));
            gcc.add("src/test/oracle/structs.c");
            succeed(gcc.toArray(String[]::new));
            for (String code : CASES.lines().toList()) {
                tests.add(dynamicTest(
                        profile.version() + ": " + code,
                        () -> compare(
                                shown(profile, code),
                                succeed(
                                        php,
                                        "-n",
                                        "-d",
                                        "extension=" + extension,
                                        "-r",
                                        "eval($argv[1]); print_structs('a');",
                                        code))));
            }
        }
        return tests;
    }

    private static List<Struct> shown(Profile profile, String code) {
        TestNotebook notebook = new TestNotebook();
        Session session = new Session(profile, true);
        return VmThread.call(() -> {
            session.run(code, 1, notebook.new Outputs());
            return session.inspector().structs(List.of("$a")).structs();
        });
    }

    private static void compare(List<Struct> shown, String printed) {
        List<String> types = printed.lines().filter(line -> !line.contains(" ")).toList();
        assertThat(shown).extracting(Struct::type).isEqualTo(types);
        int next = 0;
        Map<String, Struct.Field> fields = Map.of();
        for (String line : printed.lines().toList()) {
            String[] words = line.split(" ");
            if (words.length == 1) {
                fields = byName(shown.get(next++));
            } else {
                assertThat(fields).containsKey(words[0]);
                assertThat(words[1])
                        .as("%s of %s", words[0], types.get(next - 1))
                        .isIn(allowed(fields.get(words[0])));
            }
        }
    }

    private static List<String> allowed(Struct.Field field) {
        if (field.doubt() == Doubt.NONE || field.name().equals("gc.refcount")) {
            return List.of(field.value());
        }
        if (field.doubt() == Doubt.LAZY_HASH) {
            return List.of(field.value(), "0");
        }
        if (field.doubt() == Doubt.ROOT_OF_ANOTHER_VERSION) {
            return List.of(field.value(), Long.toString(Long.parseLong(field.value()) & TYPE_AND_FLAGS));
        }
        List<Integer> differences =
                switch (field.doubt()) {
                    case CHECKED_AS_UTF8 -> List.of(0, VALID_UTF8);
                    case KNOWN_AT_START ->
                        List.of(0, VALID_UTF8, PERSISTENT_AND_PERMANENT, VALID_UTF8 + PERSISTENT_AND_PERMANENT);
                    case POINTER_AT_HOLE -> List.of(0, 1);
                    default -> List.of(0, -STATIC_KEYS);
                };
        return differences.stream()
                .map(more -> Long.toString(Long.parseLong(field.value()) + more))
                .toList();
    }

    private static Map<String, Struct.Field> byName(Struct struct) {
        Map<String, Struct.Field> fields = new HashMap<>();
        struct.fields().forEach(field -> fields.put(field.name(), field));
        for (int i = 0; i < struct.elements().shown().size(); i++) {
            for (Struct.Field field : struct.elements().shown().get(i)) {
                fields.put("[" + i + "]" + field.name(), field);
            }
        }
        return fields;
    }

    private static String succeed(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s printed:%n%s", command[0], printed).isZero();
        return printed;
    }
}
