package zvalbook.vm.runtime.bind;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.profile.PhpVersion;
import zvalbook.profile.Profile;
import zvalbook.profile.VersionRange;

/**
 * The functions, classes and constants of real PHP, from the lists that were recorded in each version. A list is read
 * when it is first needed, which in the default version is only to explain a missing name.
 */
final class PhpNames {
    /** Later names that every version keeps, because the compiler or older builtins are written in terms of them. */
    private static final Set<String> BUILT_UPON =
            Set.of("clone", "die", "exit", "internaliterator", "sensitiveparametervalue", "stringable", "PATHINFO_ALL");

    /** A line of a list. {@code about} is the kind of its names in a recording, and otherwise the version that added them. */
    private record Row(String extension, String about, List<String> names) {
        static Row parse(String line) {
            String[] fields = line.split("\t", -1);
            return new Row(fields[0], fields[1], List.of(fields[2].split(" ", -1)));
        }
    }

    private final Profile profile;
    private final Map<Profile, Map<Symbol, String>> recorded = new HashMap<>();
    private @Nullable List<Row> unrecorded;

    PhpNames(Profile profile) {
        this.profile = profile;
    }

    /** The extension that has this name in the profile's version, or null if none does. */
    @Nullable
    String extensionOf(Symbol symbol) {
        return recordedIn(profile).get(symbol);
    }

    /** The names of the profile's version, as PHP lists them. */
    Set<Symbol> inOrder() {
        return recordedIn(profile).keySet();
    }

    /** Whether the default version has this name and the profile's does not. The notebook's own names are in neither. */
    boolean cameLater(Symbol symbol) {
        if (profile.equals(Profile.DEFAULT) || extensionOf(symbol) != null || BUILT_UPON.contains(symbol.key())) {
            return false;
        }
        String extension = recordedIn(Profile.DEFAULT).get(symbol);
        return extension != null && !wasLeftOutOfRecording(symbol, extension);
    }

    /** The tokens and their numbers change with every version. */
    boolean isModelledOnlyByDefault(Symbol symbol) {
        return !profile.equals(Profile.DEFAULT) && "tokenizer".equals(extensionOf(symbol));
    }

    boolean isOfDefault(Symbol symbol) {
        return recordedIn(Profile.DEFAULT).containsKey(symbol);
    }

    private boolean wasLeftOutOfRecording(Symbol symbol, String extension) {
        if (unrecorded == null) {
            unrecorded = rows("unrecorded-names.txt");
        }
        boolean isListed = false;
        for (Row row : unrecorded) {
            if (row.extension.equals(extension)) {
                isListed = true;
                if (row.names.stream()
                        .anyMatch(name -> Symbol.of(symbol.kind(), name).equals(symbol))) {
                    return profile.isIn(VersionRange.since(PhpVersion.named(row.about)));
                }
            }
        }
        return isListed;
    }

    /** Each name with its extension. */
    private Map<Symbol, String> recordedIn(Profile version) {
        Map<Symbol, String> extensions = recorded.get(version);
        if (extensions == null) {
            extensions = new LinkedHashMap<>();
            for (Row row : rows("names-" + version.version() + ".txt")) {
                Symbol.Kind kind = Symbol.Kind.valueOf(row.about);
                for (String name : row.names) {
                    extensions.put(Symbol.of(kind, name), row.extension);
                }
            }
            recorded.put(version, extensions);
        }
        return extensions;
    }

    private static List<Row> rows(String resource) {
        try (InputStream list = PhpNames.class.getResourceAsStream(resource)) {
            return new String(list.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(Row::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
