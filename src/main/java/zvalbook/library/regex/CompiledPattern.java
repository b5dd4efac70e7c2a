package zvalbook.library.regex;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.Profile;
import zvalbook.regex.compile.ProgramGenerator;
import zvalbook.regex.match.MatchProgram;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternParser;
import zvalbook.regex.parse.PatternSyntaxError;

/** A pattern that is ready to match, as in a pcre_cache_entry. */
final class CompiledPattern {
    private static final PhpString NAME_LABEL = PhpString.permanent("group name");
    private static final int POINTER_BYTES = 8;

    /** With its delimiters and modifiers; uncounted. */
    final PhpString text;

    final MatchProgram program;

    /** With the whole match as group 0. */
    final int groups;

    /** Whether it has the modifier u, without which PHP checks no subject. */
    final boolean isUtf8;

    /** The characters before the offset that it can look at. */
    final int longestLookbehind;

    /** Whether PHP would have asked the JIT for it in vain. */
    final boolean defeatsJit;

    /** The calls that are matching with it now. The cache keeps it for them. */
    int users;

    /** Its pcre_cache_entry, in a version that has that on the heap. */
    int entry = Allocator.NOWHERE;

    private final DelimitedPattern delimited;
    private final @Nullable String[] nameTexts;
    private final @Nullable PhpString[] names;
    private final boolean hasNames;
    private int nameTable = Allocator.NOWHERE;

    CompiledPattern(PhpString text, Profile profile, boolean jit) {
        this.text = text;
        delimited = DelimitedPattern.parse(text.toString(), profile);
        ParsedPattern parsed = parse(delimited, jit);
        program = ProgramGenerator.compile(parsed);
        groups = parsed.groups().count();
        isUtf8 = delimited.flags().contains(Flag.UTF);
        longestLookbehind = parsed.lookbehinds().longest();
        defeatsJit = !program.countsAsJit() && !parsed.options().has(Flag.NO_JIT);
        nameTexts = new String[groups];
        names = new PhpString[groups];
        boolean named = false;
        for (int group = 0; group < groups; group++) {
            nameTexts[group] = parsed.groups().nameOf(group);
            named |= nameTexts[group] != null;
        }
        hasNames = named;
    }

    MatchProgram withoutJit() {
        return ProgramGenerator.compile(parse(delimited, false));
    }

    private static ParsedPattern parse(DelimitedPattern pattern, boolean jit) {
        Set<Flag> flags = EnumSet.copyOf(pattern.flags());
        if (!jit) {
            flags.add(Flag.NO_JIT);
        }
        try {
            return PatternParser.parse(pattern.body().getBytes(StandardCharsets.ISO_8859_1), flags);
        } catch (PatternSyntaxError e) {
            throw new PatternError("Compilation failed: " + e.getMessage() + " at offset " + e.offset());
        }
    }

    /** The first call that may give groups makes the names, which all later ones share (ensure_subpats_table). */
    void makeNames(Heap heap) {
        if (hasNames && nameTable == Allocator.NOWHERE) {
            nameTable = heap.allocator().allocate((long) POINTER_BYTES * groups);
        }
        for (int group = 0; hasNames && group < groups; group++) {
            if (names[group] == null && nameTexts[group] != null) {
                names[group] = heap.newString(nameTexts[group]);
            }
        }
    }

    /** Borrowed, once the names have been made. */
    @Nullable
    PhpString nameOf(int group) {
        return names[group];
    }

    void freeNames(Heap heap) {
        for (int group = 0; group < groups; group++) {
            heap.release(names[group]);
            names[group] = null;
        }
        heap.allocator().freeIfAllocated(nameTable);
        nameTable = Allocator.NOWHERE;
    }

    void listEdges(Edges edges) {
        if (entry != Allocator.NOWHERE) {
            edges.addAllocation(entry);
        }
        if (nameTable != Allocator.NOWHERE) {
            edges.addAllocation(nameTable);
            for (PhpString name : names) {
                edges.addIfSet(Edges.Kind.INTERNAL, NAME_LABEL, name);
            }
        }
    }
}
