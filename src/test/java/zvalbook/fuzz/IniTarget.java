package zvalbook.fuzz;

/** {@code parse_ini_string} takes any bytes in each mode, and types do not change what it accepts. */
public final class IniTarget {
    private static final Fixture FIXTURE = new Fixture("""
            function read($text) {
                $normal = @parse_ini_string($text, true);
                $typed = @parse_ini_string($text, true, INI_SCANNER_TYPED);
                if (($normal === false) !== ($typed === false)) {
                    throw new Exception('only one mode found a mistake');
                }
                return [$normal, $typed, @parse_ini_string($text, false, INI_SCANNER_RAW)];
            }
            """);

    private IniTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$values = read(readline());");
    }
}
