package zvalbook.fuzz;

/** {@code json_decode} takes any bytes, agrees with {@code json_validate}, and reads back what is written. */
public final class JsonTarget {
    private static final Fixture FIXTURE = new Fixture("""
            function read($text) {
                $objects = json_decode($text, false, 512, JSON_BIGINT_AS_STRING | JSON_INVALID_UTF8_SUBSTITUTE);
                $shallow = json_decode($text, true, 3, JSON_INVALID_UTF8_IGNORE);
                $arrays = json_decode($text, true);
                if ((json_last_error() === JSON_ERROR_NONE) !== json_validate($text)) {
                    throw new Exception('json_validate disagrees with json_decode');
                }
                $written = json_encode($arrays, JSON_PRESERVE_ZERO_FRACTION);
                if ($written !== false && json_decode($written, true) !== $arrays) {
                    throw new Exception('the value changed on its way through json_encode');
                }
                return [$objects, $shallow, $arrays];
            }
            """);

    private JsonTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$values = read(readline());");
    }
}
