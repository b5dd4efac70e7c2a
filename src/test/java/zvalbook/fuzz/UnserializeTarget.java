package zvalbook.fuzz;

/** Whatever {@code unserialize} makes of any bytes can be shown, written again and freed. */
public final class UnserializeTarget {
    private static final Fixture FIXTURE = new Fixture("""
            class P { public $a; protected int $i = 0; private ?P $p = null; public readonly array $r; }
            class W { public $a; function __wakeup() { $this->a = [$this->a]; } function __destruct() { unset($this->a); } }
            class U { public $a; function __unserialize(array $data) { $this->a = $data; } }
            class S implements Serializable {
                public $a;
                function serialize() { return 'i:1;'; }
                function unserialize($data) { $this->a = unserialize($data); }
            }
            enum E { case A; const B = 1; }
            function read() {
                try { $GLOBALS['value'] = unserialize(readline()); } catch (Throwable) { $GLOBALS['value'] = null; }
            }
            function finish() {
                try { var_dump($GLOBALS['value']); unserialize(serialize($GLOBALS['value'])); } catch (Throwable) {}
                unset($GLOBALS['value']);
                gc_collect_cycles();
            }
            """);

    private UnserializeTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "read();", "finish();");
    }
}
