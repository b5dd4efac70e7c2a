package zvalbook.regex.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Derives unicode.txt from ICU, whose version in pom.xml decides that of Unicode. With -Dsave it writes the file. */
class UnicodeDataTest {
    private static final Path FILE = Path.of("src/main/resources/zvalbook/regex/unicode/unicode.txt");

    private static final String CATEGORIES =
            "C Cc Cf Cn Co Cs L Lc Ll Lm Lo Lt Lu M Mc Me Mn N Nd Nl No P Pc Pd Pe Pf Pi Po Ps S Sc Sk Sm So Z Zl Zp Zs";

    /** Those that {@code pcre2test -LP} lists, less the three that ICU has in another form. */
    private static final String BINARY_PROPERTIES = """
            AHex Alpha Bidi_C Cased CI CWCF CWCM CWL CWT CWU Dash DI Dep Dia EBase EComp EMod Emoji EPres Ext \
            ExtPict Gr_Base Gr_Ext Gr_Link Hex IDC ID_Compat_Math_Continue ID_Compat_Math_Start Ideo IDS IDSB IDST \
            IDSU Join_C LOE Lower Math MCM NChar Pat_Syn Pat_WS PCM QMark Radical RI SD STerm Term UIdeo Upper VS \
            XIDC XIDS""";

    private static final String GRAPHEME_BREAKS =
            "CR LF Control Extend ZWJ SpacingMark Prepend RegionalIndicator L V T LV LVT";

    private final StringBuilder text = new StringBuilder();

    @Test
    void theResourceIsWhatIcuSays() throws IOException {
        text.append("# Written by UnicodeDataTest from the Unicode Character Database ")
                .append(UCharacter.getUnicodeVersion().getMajor())
                .append(", (c) Unicode, Inc., under https://www.unicode.org/license.txt\n");
        addProperties();
        addScripts();
        addCases();
        if (System.getProperty("save") != null) {
            Files.writeString(FILE, text);
        }
        assertThat(Files.readString(FILE)).isEqualTo(text.toString());
    }

    private void addProperties() {
        for (String category : CATEGORIES.split(" ")) {
            add(having("gc=" + category), category);
        }
        for (String name : BINARY_PROPERTIES.split(" ")) {
            int property = UCharacter.getPropertyEnum(name);
            add(having(name), UCharacter.getPropertyName(property, UProperty.NameChoice.LONG), name);
        }
        add(having("WSpace"), "WhiteSpace", "WSpace", "Space");
        add(having("InCB=None").complement(), "InCB");
        // PCRE2 counts only the characters that have a mirror image.
        add(mirrored(), "BidiMirrored", "BidiM");
        for (int value = 0; value <= UCharacter.getIntPropertyMaxValue(UProperty.BIDI_CLASS); value++) {
            String name = UCharacter.getPropertyValueName(UProperty.BIDI_CLASS, value, UProperty.NameChoice.SHORT);
            add(having("bc=" + name), "bc=" + name);
        }
        for (String kind : GRAPHEME_BREAKS.split(" ")) {
            add(having("gcb=" + kind), "gcb:" + kind);
        }
    }

    private static UnicodeSet mirrored() {
        UnicodeSet set = new UnicodeSet();
        for (int c : having("Bidi_M").codePoints()) {
            if (UCharacter.getMirror(c) != c) {
                set.add(c);
            }
        }
        return set;
    }

    private void addScripts() {
        for (int script = 0; script <= UCharacter.getIntPropertyMaxValue(UProperty.SCRIPT); script++) {
            UnicodeSet basic = new UnicodeSet().applyIntPropertyValue(UProperty.SCRIPT, script);
            if (basic.isEmpty()) {
                continue;
            }
            List<String> names = new ArrayList<>(List.of(UScript.getName(script), UScript.getShortName(script)));
            if (script == UScript.COPTIC || script == UScript.INHERITED) {
                names.add(script == UScript.COPTIC ? "Qaac" : "Qaai");
            }
            // In PCRE2 a character keeps its basic script, even where its extensions leave that out.
            UnicodeSet extended = having("scx=" + UScript.getShortName(script)).addAll(basic);
            add(basic, names.stream().map(name -> "sc=" + name).toArray(String[]::new));
            add(extended, names.stream().map(name -> "scx=" + name).toArray(String[]::new));
        }
        add(having("scx=Common").addAll(having("scx=Inherited")), "shared:any");
    }

    private void addCases() {
        Map<Integer, List<Integer>> byFolding = new TreeMap<>();
        for (int c : having("Case_Sensitive").addAll(having("Cased")).codePoints()) {
            byFolding
                    .computeIfAbsent(UCharacter.foldCase(c, true), folded -> new ArrayList<>())
                    .add(c);
        }
        // The two that only Turkish pairs with another letter.
        Map<Integer, Integer> next = new TreeMap<>(Map.of(0x130, 0x130, 0x131, 0x131));
        for (List<Integer> ring : byFolding.values()) {
            for (int i = 0; ring.size() > 1 && i < ring.size(); i++) {
                next.put(ring.get(i), ring.get((i + 1) % ring.size()));
            }
        }
        add(next.keySet(), "case:members");
        add(next.values(), "case:next");
    }

    private static UnicodeSet having(String property) {
        return new UnicodeSet("[:" + property + ":]");
    }

    private void add(UnicodeSet set, String... names) {
        List<Integer> bounds = new ArrayList<>();
        set.ranges().forEach(range -> bounds.addAll(List.of(range.codepoint, range.codepointEnd + 1)));
        add(bounds, names);
    }

    private void add(Collection<Integer> numbers, String... names) {
        text.append(Stream.of(names)
                .map(name -> name.replace("_", "").toLowerCase(Locale.ROOT))
                .distinct()
                .collect(Collectors.joining("|", "|", "|")));
        int previous = 0;
        for (int number : numbers) {
            text.append(' ').append(Integer.toString(number - previous, 36));
            previous = number;
        }
        text.append('\n');
    }
}
