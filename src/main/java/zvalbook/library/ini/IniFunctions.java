package zvalbook.library.ini;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.profile.Severity;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that read an ini file. */
final class IniFunctions {
    @BuiltinConstant
    static final int INI_SCANNER_NORMAL = 0;

    @BuiltinConstant
    static final int INI_SCANNER_RAW = 1;

    @BuiltinConstant
    static final int INI_SCANNER_TYPED = 2;

    private static final String OPTIONS =
            ", bool $process_sections = false, int $scanner_mode = INI_SCANNER_NORMAL): array|false";

    /** ZEND_MMAP_AHEAD: the scanner works on a copy with this many zeros at its end. */
    private static final int PADDING = 32;

    private IniFunctions() {}

    @Builtin("parse_ini_string(string $ini_string" + OPTIONS)
    static Value parseString(Call call, PhpString text, boolean keepsSections, long mode) {
        Scratch copy = call.heap().scratch((long) text.length() + PADDING);
        try (copy) {
            return parse(call, PhpString.beforeNul(text.toString()), "Unknown", keepsSections, mode);
        }
    }

    @Builtin("parse_ini_file(string $filename" + OPTIONS)
    static Value parseFile(Call call, PhpString filename, boolean keepsSections, long mode) {
        String path = FileNames.checked(call, 1, filename);
        if (path.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        Stream file = Opener.open(
                call, path, OpenMode.READ, true, Streams.of(call.vm()).context(call, 1, Tag.NULL));
        if (file == null) {
            return Tag.FALSE;
        }
        return parse(
                call, call.hold(Transfers.readAll(file, Transfers.UNLIMITED)).toString(), path, keepsSections, mode);
    }

    private static Value parse(Call call, String text, String source, boolean keepsSections, long mode) {
        if (mode < INI_SCANNER_NORMAL || mode > INI_SCANNER_TYPED) {
            call.report(Severity.WARNING, "Invalid scanner mode");
            return Tag.FALSE;
        }
        PhpArray all = call.hold(call.heap().newArray(0));
        IniScanner scanner = new IniScanner(text, mode == INI_SCANNER_RAW);
        try {
            new IniParser(call, scanner, new IniEntries(call, all, keepsSections, mode == INI_SCANNER_TYPED)).parse();
            return all.retain();
        } catch (IniParser.IniSyntaxError mistake) {
            call.report(Severity.WARNING, mistake.getMessage() + " in " + source + " on line " + scanner.line() + "\n");
            return Tag.FALSE;
        }
    }
}
