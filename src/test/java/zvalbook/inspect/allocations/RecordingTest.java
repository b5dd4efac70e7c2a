package zvalbook.inspect.allocations;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;

class RecordingTest {
    private TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @EnumSource(
            value = TierPolicy.class,
            names = {"OFF", "EAGER"})
    void aBlockHasItsWholeStackEvenIfTheCodeWasCompiledBefore(TierPolicy tier) {
        notebook = new TestNotebook(Profile.DEFAULT, tier);
        notebook.run("""
                class A { function text($n) { return str_repeat('x', $n); } }
                function viaMap($n) {
                    return array_map(fn ($m) => (new A)->text($m), [$n])[0];
                }
                for ($i = 2; $i < 9; $i++) { viaMap($i); }
                """);
        try (Recording recording = Recording.start(vm())) {
            notebook.run("$a = viaMap(50);\n$b = viaMap(60);");
            String calls = "str_repeat:1 A::text:1 {closure:viaMap():3}:3 array_map:3 viaMap:3 ";
            assertThat(stackOf("a", recording)).isEqualTo(calls + "{main}:1");
            assertThat(stackOf("b", recording)).isEqualTo(calls + "{main}:2");
        }
    }

    @Test
    void aGeneratorStandsOnWhoeverResumesItAndAFiberOnNobody() {
        try (Recording recording = Recording.start(vm())) {
            notebook.run("""
                    function made() { while (true) { yield new stdClass; } }
                    function step($g) { $g->next(); return $g->current(); }
                    $g = made(); $a = $g->current();
                    $b = step($g);
                    $f = new Fiber('suspends'); $c = $f->start();
                    $d = $f->resume();
                    function suspends() { while (true) { Fiber::suspend(new stdClass); } }
                    """);
            assertThat(stackOf("a", recording)).isEqualTo("made:1 Generator::current:3 {main}:3");
            assertThat(stackOf("b", recording)).isEqualTo("made:1 Generator::next:2 step:2 {main}:4");
            assertThat(stackOf("c", recording)).isEqualTo("suspends:7 {fiber}:0");
            assertThat(stackOf("d", recording)).isEqualTo("suspends:7 {fiber}:0");
        }
    }

    @Test
    void aFrameThatAnEarlierRecordingMetIsReadAgain() {
        try (Recording earlier = Recording.start(vm())) {
            notebook.run("""
                    function inner() { while (true) { Fiber::suspend(new stdClass); } }
                    function outer() { inner(); }
                    $f = new Fiber('outer'); $a = $f->start();
                    """);
            assertThat(stackOf("a", earlier)).isEqualTo("inner:1 outer:2 {fiber}:0");
        }
        try (Recording later = Recording.start(vm())) {
            notebook.run("$b = $f->resume();");
            assertThat(stackOf("b", later)).isEqualTo("inner:1 outer:2 {fiber}:0");
            assertThat(later.siteOf(addressOf("a"))).isNull();
        }
    }

    @Test
    void aRecursionAddsFewSitesAndLosesNoLine() {
        try (Recording recording = Recording.start(vm())) {
            notebook.run("""
                    function down($n) { $o = new stdClass; return $n ? down($n - 1) : $o; }
                    function tree($n) { return $n == 0 ? new stdClass : [
                        tree($n - 1),
                        tree($n - 1)]; }
                    $a = down(20000); tree(10);
                    function library($then) { return $then(); }
                    function mine() { return library('last'); }
                    function last() { return new stdClass; }
                    $b = library('mine');
                    """);
            assertThat(recording.sites()).hasSizeLessThan(60);
            assertThat(stackOf("a", recording)).isEqualTo("down:1 {main}:5");
            assertThat(stackOf("b", recording)).isEqualTo("last:8 library:6 mine:7 library:6 {main}:9");
        }
    }

    @Test
    void aBlockKeepsItsBirthWhenItMovesAndAnAddressDoesNot() {
        notebook.run("$text = str_repeat('x', 20); $old = new stdClass;");
        try (Recording recording = Recording.start(vm())) {
            int textAddress = addressOf("text");
            int objectAddress = addressOf("old");
            long textBirth = recording.birthOf(textAddress);
            notebook.run("unset($old); $new = new stdClass;\n$text .= str_repeat('y', 3000000);");

            assertThat(addressOf("text")).isNotEqualTo(textAddress);
            assertThat(recording.birthOf(addressOf("text"))).isEqualTo(textBirth);
            assertThat(stackOf("text", recording)).isEqualTo("{main}:2");
            assertThat(addressOf("new")).isEqualTo(objectAddress);
            assertThat(recording.isNew(objectAddress)).isTrue();
        }
    }

    @Test
    void whatAListenerHearsAddsUpThroughAFatalError() {
        long[] heard = {vm().heap().allocator().used()};
        Recording.Listener sum = new Recording.Listener() {
            @Override
            public void allocated(Site site, long bytes) {
                heard[0] += bytes;
            }

            @Override
            public void freed(@Nullable Site had, long bytes) {
                heard[0] -= bytes;
            }

            @Override
            public void resized(@Nullable Site had, long oldBytes, Site site, long bytes, boolean moved) {
                heard[0] += bytes - oldBytes;
            }

            @Override
            public void baselineChanged(long bytes) {
                heard[0] += bytes;
            }
        };
        Recording recording = Recording.start(vm(), sum);
        notebook.run("class K { const A = self::B . 'a'; const B = 'b'; } echo K::A; eval('function f() {}');");
        notebook.attempt("ini_set('memory_limit', '16M'); for ($s = ''; ; $s .= str_repeat('x', 300000));");
        recording.close();
        assertThat(heard[0]).isEqualTo(vm().heap().allocator().used()).isGreaterThan(4_000_000);
        assertThat(vm().pending().observers().allowCompiledCode()).isTrue();
    }

    @Test
    void itKeepsNoReplacedCode() {
        String cell = "function f() { return new stdClass; } $a = f();";
        try (Recording recording = Recording.start(vm())) {
            notebook.run(cell);
            WeakReference<Object> replaced =
                    new WeakReference<>(vm().functions().find("f").routine());
            notebook.run(cell.replace("return", "$x = 1; return"), "$b = f();");
            System.gc();
            assertThat(replaced.get()).isNull();
            assertThat(stackOf("b", recording)).isEqualTo("f:1 {main}:1");
        }
    }

    private String stackOf(String variable, Recording recording) {
        List<Site.Location> stack = recording.siteOf(addressOf(variable)).stack();
        return stack.stream().map(call -> call.function() + ":" + call.line()).collect(Collectors.joining(" "));
    }

    private int addressOf(String variable) {
        return ((Block) vm().globals().get(PhpString.permanent(variable))).address();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
