package zvalbook.library.strings;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.Library;
import zvalbook.library.SilentConsole;
import zvalbook.profile.Profile;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Interrupt;
import zvalbook.vm.runtime.bind.BuiltinCalls;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.frames.Frame;

/** A builtin that works on a long text takes an interrupt itself, and does not leave it to the code that called it. */
class LongTextsTest {
    private static final PhpString TEXT = PhpString.permanent("it's <a> \"line\" of text\n".repeat(50_000));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wordwrap TEXT 8 <br> true",
                "chunk_split TEXT",
                "nl2br TEXT",
                "addslashes TEXT",
                "stripcslashes TEXT",
                "htmlspecialchars TEXT",
                "htmlentities TEXT",
                "strip_tags TEXT",
                "quoted_printable_encode TEXT",
                "mb_convert_encoding TEXT UTF-16",
                "mb_detect_encoding TEXT",
                "iconv UTF-8 UTF-16 TEXT",
                "iconv_strlen TEXT",
                "urlencode TEXT",
                "urldecode TEXT",
                "base64_decode TEXT",
                "str_shuffle TEXT",
                "strpos TEXT none",
                "strripos TEXT none",
                "substr_count TEXT #",
                "str_replace t tt TEXT",
                "explode t TEXT",
                "str_split TEXT",
                "str_word_count TEXT",
                "sprintf TEXT",
                "unpack C* TEXT",
                "md5 TEXT",
                "hash_hmac sha512 TEXT key",
                "version_compare TEXT TEXT",
                "mb_strlen TEXT",
                "mb_strtoupper TEXT",
                "mb_substr TEXT 1",
                "mb_trim TEXT",
                "hexdec TEXT",
                "gmdate TEXT",
                "random_bytes 1000000"
            })
    void anInterruptEndsTheCallAndLeavesTheHeapSound(String call) {
        Vm vm = Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.SCRIPT, true, List.of()), new SilentConsole());
        String[] words = call.split(" ", -1);
        Frame frame = Callables.require(vm, PhpString.permanent(words[0])).begin(words.length - 1);
        for (int i = 1; i < words.length; i++) {
            frame.setArgument(i - 1, valueOf(words[i]));
        }
        vm.interrupt();
        assertThatThrownBy(() -> BuiltinCalls.run(frame)).isInstanceOf(Interrupt.class);
        vm.recover();
        vm.audit();
    }

    private static Value valueOf(String word) {
        return switch (word) {
            case "TEXT" -> TEXT;
            case "true" -> Tag.TRUE;
            default -> word.matches("\\d+") ? PhpInt.of(Long.parseLong(word)) : PhpString.permanent(word);
        };
    }
}
