package zvalbook.fuzz;

/** The decoding stream filters take any bytes, however they are cut, and read back what the encoding ones write. */
public final class FilterTarget {
    private static final Fixture FIXTURE = new Fixture("""
            function through($name, $text, $step, $options = []) {
                $stream = fopen('php://memory', 'w+');
                $filter = stream_filter_append($stream, $name, STREAM_FILTER_WRITE, $options);
                foreach (str_split($text, $step) as $part) {
                    if (@fwrite($stream, $part) === false) {
                        return false;
                    }
                }
                stream_filter_remove($filter);
                return stream_get_contents($stream, null, 0);
            }
            function read($text) {
                foreach (['convert.base64-decode', 'convert.quoted-printable-decode', 'dechunk'] as $name) {
                    if (through($name, $text, 3) !== through($name, $text, 8192)) {
                        throw new Exception("$name depends on how the text is cut");
                    }
                }
                foreach (['convert.base64', 'convert.quoted-printable'] as $name) {
                    $written = through("$name-encode", $text, 5, ['line-length' => 9, 'binary' => true]);
                    if (through("$name-decode", $written, 7) !== $text) {
                        throw new Exception("the text changed on its way through $name");
                    }
                }
                return @file_get_contents('data:' . strtr($text, "\\0", '0'));
            }
            """);

    private FilterTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$decoded = read(readline());");
    }
}
