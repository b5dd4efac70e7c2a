package zvalbook.library.strings.iconv;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.vm.Vm;

/** An encoding as iconv_open reads its name, which may end in //TRANSLIT and //IGNORE. */
record IconvEncoding(String name, CharacterCodec codec, boolean transliterates, boolean ignores, boolean discards) {
    private static final String TRANSLIT = "//TRANSLIT";
    private static final String IGNORE = "//IGNORE";

    /** Drops what the target lacks, but unlike //IGNORE not what is malformed. */
    private static final String DISCARD = "//NON_IDENTICAL_DISCARD";

    /** On each line the name of a codec, and after it the other names of its encoding. */
    private static final String SUPPORTED = """
            UTF-8 CHAR
            UTF-16
            UTF-16BE
            UTF-16LE
            UTF-32
            UTF-32BE
            UTF-32LE
            UCS-2 ISO-10646-UCS-2 CSUNICODE
            UCS-2BE UNICODEBIG UNICODE-1-1 CSUNICODE11 UCS-2-SWAPPED
            UCS-2LE UNICODELITTLE UCS-2-INTERNAL
            UCS-4 ISO-10646-UCS-4 CSUCS4
            UCS-4BE UCS-4-SWAPPED
            UCS-4LE UCS-4-INTERNAL WCHAR_T
            ASCII US-ASCII US ANSI_X3.4-1968 ANSI_X3.4-1986 ISO646-US ISO_646.IRV:1991 ISO-IR-6 CP367 IBM367 CSASCII
            ISO-8859-1 LATIN1 L1 ISO_8859-1:1987 ISO-IR-100 CP819 IBM819 CSISOLATIN1
            ISO-8859-2 LATIN2 L2 ISO_8859-2:1987 ISO-IR-101 CSISOLATIN2
            ISO-8859-3 LATIN3 L3 ISO_8859-3:1988 ISO-IR-109 CSISOLATIN3
            ISO-8859-4 LATIN4 L4 ISO_8859-4:1988 ISO-IR-110 CSISOLATIN4
            ISO-8859-5 CYRILLIC ISO_8859-5:1988 ISO-IR-144 CSISOLATINCYRILLIC
            ISO-8859-6 ARABIC ISO_8859-6:1987 ISO-IR-127 ECMA-114 ASMO-708 CSISOLATINARABIC
            ISO-8859-7 GREEK GREEK8 ISO_8859-7:1987 ISO_8859-7:2003 ISO-IR-126 ECMA-118 ELOT_928 CSISOLATINGREEK
            ISO-8859-8 HEBREW ISO_8859-8:1988 ISO-IR-138 CSISOLATINHEBREW
            ISO-8859-9 LATIN5 L5 ISO_8859-9:1989 ISO-IR-148 CSISOLATIN5
            ISO-8859-10 LATIN6 L6 ISO_8859-10:1992 ISO-IR-157 CSISOLATIN6
            ISO-8859-11
            ISO-8859-13 LATIN7 L7 ISO-IR-179
            ISO-8859-14 LATIN8 L8 ISO_8859-14:1998 ISO-IR-199 ISO-CELTIC
            ISO-8859-15 LATIN-9 ISO_8859-15:1998 ISO-IR-203
            ISO-8859-16 LATIN10 L10 ISO_8859-16:2001 ISO-IR-226
            Windows-1250 CP1250 MS-EE
            Windows-1251 CP1251 MS-CYRL
            Windows-1252 CP1252 MS-ANSI
            Windows-1253 CP1253 MS-GREEK
            Windows-1254 CP1254 MS-TURK
            Windows-1256 CP1256 MS-ARAB
            Windows-1257 CP1257 WINBALTRIM
            CP850 IBM850 850 CSPC850MULTILINGUAL
            CP862 IBM862 862 CSPC862LATINHEBREW
            CP866 IBM866 866 CSIBM866
            CP874 WINDOWS-874
            TIS-620 TIS620 TIS620-0 ISO-IR-166
            KOI8-R CSKOI8R
            KOI8-U
            ArmSCII-8
            MacRoman MAC MACINTOSH CSMACINTOSH
            MacCyrillic
            MacCentralEurope
            SJIS SHIFT_JIS SHIFT-JIS MS_KANJI CSSHIFTJIS
            CP932
            EUC-JP EUCJP CSEUCPKDFMTJAPANESE
            EUC-CN EUCCN GB2312 CN-GB CSGB2312
            GBK
            CP936 MS936 WINDOWS-936
            GB18030 GB18030:2005
            BIG-5 BIG5 BIG-FIVE BIGFIVE CN-BIG5 CSBIG5
            CP950
            EUC-KR EUCKR CSEUCKR
            UHC CP949
            """;

    /** Those that libiconv has besides. PHP would not call them wrong. */
    private static final Pattern UNSUPPORTED = Pattern.compile("""
            UTF-7 | UNICODE-1-1-UTF-7 | C99 | JAVA | (CP|WINDOWS-)125[58] | MS-HEBR | CP(1131|1133|1361|154|5022[01]) | KOI8-(RU|T)
            | MAC(ICELAND|CROATIAN|ROMANIA|UKRAINE|GREEK|TURKISH|HEBREW|ARABIC|THAI) | (HP-)?ROMAN8 | R8 | NEXTSTEP
            | GEORGIAN-(ACADEMY|PS) | PT(CP)?154 | (RK|KZ-)1048 | MULELAO-1 | VISCII.* | TCVN.* | ISO646-(JP|CN) | JIS_?[CX].* | GB_.*
            | KS_?C_.* | KOREAN | CHINESE | (CS)?ISO-?2022.* | ISO-IR-\\d+ | HZ(-GB-2312)? | EUC-?TW | BIG5-?HKSCS.* | JOHAB | GB18030:2022
            """, Pattern.COMMENTS);

    private static final Map<String, String> CODEC_NAMES = new HashMap<>();

    static {
        SUPPORTED.lines().map(line -> line.split(" ", -1)).forEach(names -> {
            for (String each : names) {
                CODEC_NAMES.put(each.toUpperCase(Locale.ROOT), names[0]);
            }
            CODEC_NAMES.put(names[0].replace("ISO-", "ISO_").toUpperCase(Locale.ROOT), names[0]);
            CODEC_NAMES.put(names[0].replace("ISO-", "ISO").toUpperCase(Locale.ROOT), names[0]);
        });
        // No name means the locale's encoding.
        CODEC_NAMES.put("", "UTF-8");
    }

    /** Without its suffixes, and in upper case. */
    static String bareName(String given) {
        String full = PhpString.beforeNul(given).toUpperCase(Locale.ROOT);
        String name = full.endsWith("/") ? full.substring(0, full.length() - 1) : full;
        while (name.endsWith(TRANSLIT) || name.endsWith(IGNORE) || name.endsWith(DISCARD)) {
            name = name.substring(0, name.lastIndexOf("//"));
        }
        return name;
    }

    /** Whether libiconv has it, although {@link #find} does not. */
    static boolean isUnsupported(String given) {
        String name = bareName(given);
        return UNSUPPORTED.matcher(name).matches() && !CODEC_NAMES.containsKey(name);
    }

    static @Nullable IconvEncoding find(Vm vm, String given) {
        String full = PhpString.beforeNul(given).toUpperCase(Locale.ROOT);
        String codecName = CODEC_NAMES.get(bareName(given));
        return codecName == null
                ? null
                : new IconvEncoding(
                        codecName,
                        Objects.requireNonNull(Codecs.find(vm, "iconv", codecName)),
                        full.contains(TRANSLIT),
                        full.contains(IGNORE),
                        full.contains(IGNORE) || full.contains(DISCARD));
    }

    /** Whether what is written starts with a byte order mark. */
    boolean writesMark() {
        return name.equals("UTF-16") || name.equals("UTF-32");
    }
}
