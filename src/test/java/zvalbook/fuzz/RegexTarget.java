package zvalbook.fuzz;

/**
 * The first line is a pattern with its delimiters, and the rest is a subject. Any pattern compiles or is refused, and what
 * a group matched lies in the subject.
 */
public final class RegexTarget {
    private static final Fixture FIXTURE = new Fixture("""
            ini_set('pcre.backtrack_limit', 10000);
            function search($text) {
                [$pattern, $subject] = explode("\\n", $text, 2) + [1 => $text];
                if (@preg_match($pattern, $subject, $groups, PREG_OFFSET_CAPTURE) === false) {
                    return null;
                }
                foreach ($groups as $group) {
                    if (is_array($group) && $group[1] >= 0 && substr($subject, $group[1], strlen($group[0])) !== $group[0]) {
                        throw new Exception('a group is not in the subject');
                    }
                }
                return [$groups, @preg_replace($pattern, '<$1>', $subject), @preg_split($pattern, $subject)];
            }
            """);

    private RegexTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$values = search(readline());");
    }
}
