package zvalbook.notebook.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.PathChoices;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.table.MemoryTable;
import zvalbook.vm.Superglobals;

/** Tab: the names that could finish the word before the cursor. */
public final class Completer {
    private static final int MAX_MATCHES = 1000;
    private static final Pattern VARIABLE = Pattern.compile("\\$" + ValuePath.NAME);
    private static final Pattern BEFORE_CLASS = Pattern.compile("(?i)\\b(new|extends|implements|instanceof)\\s+$");

    /** Stands at the cursor while the cell is read, so that a name is there even when none has been typed. */
    private static final String PLACEHOLDER = "_";

    private final MagicHost session;
    private final Map<String, Suggestions.Match> matches = new LinkedHashMap<>();
    private String typed = "";

    public Completer(MagicHost session) {
        this.session = session;
    }

    public Suggestions complete(String code, int cursor) {
        int start = startOfWord(code, cursor);
        typed = code.substring(start, cursor);
        String line = code.substring(code.lastIndexOf('\n', start - 1) + 1, start);
        String others = code.substring(0, start) + " " + code.substring(cursor);
        Optional<Magic> magic =
                Cell.MagicLine.of(line).flatMap(found -> session.magics().find(found.name()));
        boolean afterOperator = line.endsWith("->") || line.endsWith("::");
        Optional<Suggestions> paths = magic.flatMap(found -> completePath(found, line + typed, cursor));
        if (magic.filter(found -> takesClass(found, line)).isPresent()) {
            offerClasses();
        }
        if (paths.isPresent() && matches.isEmpty()) {
            return paths.get();
        }
        if (line.strip().equals("%") || line.strip().equals("%%")) {
            start -= line.stripLeading().length();
            typed = code.substring(start, cursor);
            offer(session.magics().names(), Kind.MAGIC);
        } else if (magic.isPresent() && !afterOperator) {
            offer(magic.get().keywords(), Kind.KEYWORD);
            offer(MemoryTable.namesIn(session.report()), Kind.VARIABLE);
        } else if (typed.startsWith("$") && !line.endsWith("::")) {
            offerVariables(others);
        } else {
            CodeTokens tokens =
                    new CodeTokens(code.substring(0, cursor) + PLACEHOLDER + code.substring(cursor), cursor);
            int word = tokens.startingBy(Bytes.encode(code.substring(0, start)).length());
            Definitions definitions = new Definitions(session.vm(), tokens);
            if (tokens.isMember(word)) {
                offerMembers(tokens, word, definitions);
            } else {
                boolean isFull = typed.startsWith("\\") || definitions.names().isInImport(word);
                start += typed.startsWith("\\") ? 1 : 0;
                typed = code.substring(start, cursor);
                NameScope scope =
                        isFull ? NameScope.GLOBAL : definitions.names().scopeAt(word);
                offerGlobalNames(definitions, scope, BEFORE_CLASS.matcher(line).find());
            }
        }
        return new Suggestions(start, cursor, List.copyOf(matches.values()));
    }

    /** The magic's own words come first, where one of them fits. */
    private Optional<Suggestions> completePath(Magic magic, String line, int cursor) {
        String argument =
                line.substring(line.indexOf(magic.name()) + magic.name().length());
        PathChoices choices = new PathChoices(session.vm(), session.inspector().numbers());
        PathCompletion completion = new PathCompletion(choices, argument, cursor);
        boolean isKeyword = magic.keywords().stream().anyMatch(word -> word.startsWith(typed));
        return completion.ofStep().or(() -> isKeyword && !typed.isEmpty() ? Optional.empty() : completion.ofStart());
    }

    private boolean takesClass(Magic magic, String line) {
        return !typed.startsWith("$")
                && magic.takesClassAfter(
                        line.substring(line.indexOf(magic.name()) + magic.name().length()));
    }

    /** The notebook's own come first, and can also be found by their names without the namespace. */
    private void offerClasses() {
        String slash = typed.startsWith("\\") ? "\\" : "";
        for (String name : decoded(session.vm().classes().usersNames().stream())) {
            if (name.regionMatches(true, name.lastIndexOf('\\') + 1, typed, 0, typed.length())
                    && matches.size() < MAX_MATCHES) {
                matches.put(name, new Suggestions.Match(name, Kind.CLASS));
            }
        }
        if (!typed.isEmpty()) {
            offer(decoded(session.vm().classes().names().stream().map(slash::concat)), Kind.CLASS);
        }
    }

    private static int startOfWord(String code, int cursor) {
        int start = cursor;
        while (start > 0 && isInName(code.charAt(start - 1))) {
            start--;
        }
        return start > 0 && code.charAt(start - 1) == '$' ? start - 1 : start;
    }

    private static boolean isInName(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '\\' || c > Byte.MAX_VALUE;
    }

    /** The cell's own variables count too, although it has not run yet. */
    private void offerVariables(String restOfCell) {
        SortedSet<String> names = VARIABLE.matcher(restOfCell)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(TreeSet::new));
        SortedSet<String> predefined = new TreeSet<>(Set.of("$GLOBALS"));
        for (PhpArray.Entry global : session.vm().globals().entries()) {
            String key = global.key().toString();
            String name = "$" + Bytes.decode(key);
            if (name.startsWith(typed) && VARIABLE.matcher(name).matches() && names.size() < MAX_MATCHES) {
                (Superglobals.isPredefined(key) ? predefined : names).add(name);
            }
        }
        offer(names, Kind.VARIABLE);
        // They would crowd out the reader's own, so they wait until nothing else fits.
        if (matches.isEmpty() && typed.length() > 1) {
            offer(predefined, Kind.VARIABLE);
        }
    }

    private void offerGlobalNames(Definitions definitions, NameScope scope, boolean onlyClasses) {
        if (onlyClasses) {
            offerGlobals(Kind.CLASS, definitions, scope);
        } else if (!typed.isEmpty()) {
            offerGlobals(Kind.FUNCTION, definitions, scope);
            offerGlobals(Kind.CLASS, definitions, scope);
            offerGlobals(Kind.CONSTANT, definitions, scope);
            Stream<TokenKind> keywords = Arrays.stream(TokenKind.values()).filter(TokenKind::isKeyword);
            offer(decoded(keywords.map(TokenKind::label)), Kind.KEYWORD);
        }
    }

    /** Offers each name as it is spelt where the cursor is: by an alias, or from a namespace that is open or imported. */
    private void offerGlobals(Kind kind, Definitions definitions, NameScope scope) {
        Set<String> names = definitions.fullNames(kind);
        offer(decoded(scope.aliases(kind.symbol()).stream()), kind);
        offer(decoded(namesIn(scope.namespace(), names)), kind);
        int slash = typed.indexOf('\\');
        String alias = Bytes.encode(typed.substring(0, Math.max(0, slash)));
        String imported = scope.imported(Symbol.of(Symbol.Kind.CLASS, alias));
        if (imported != null) {
            offer(decoded(namesIn(imported, names).map(name -> alias + "\\" + name)), kind);
        }
        if (!scope.namespace().isEmpty() && kind != Kind.CLASS) {
            offer(decoded(names.stream().filter(name -> !name.contains("\\"))), kind);
        } else if (!scope.namespace().isEmpty()) {
            // A class does not fall back to the global namespace.
            offer("\\", decoded(names.stream()), kind);
        }
    }

    /** The rest of each name that is in a namespace. */
    private static Stream<String> namesIn(String namespace, Set<String> names) {
        String prefix = namespace.isEmpty() ? "" : namespace + "\\";
        return names.stream()
                .filter(name -> name.regionMatches(true, 0, prefix, 0, prefix.length()))
                .map(name -> name.substring(prefix.length()));
    }

    private void offerMembers(CodeTokens tokens, int word, Definitions definitions) {
        Receiver receiver = new TypeInference(session.vm(), tokens, definitions).receiverOf(word);
        boolean statics = !tokens.isArrow(word - 1);
        boolean callsOnThis = statics && List.of("parent", "self", "static").contains(tokens.text(word - 2));
        List<Definition> members = definitions.members(receiver.classes()).stream()
                .filter(member -> member.isStatic() == statics || (callsOnThis && member.kind() == Kind.METHOD))
                .filter(member -> definitions.isVisible(member, word))
                .toList();
        Stream<String> properties = namesOf(members, Kind.PROPERTY).map(name -> (statics ? "$" : "") + name);
        offer(decoded(Stream.concat(properties, dynamicProperties(statics ? null : receiver.value()))), Kind.PROPERTY);
        Stream<String> methods = namesOf(members, Kind.METHOD)
                .filter(name -> !name.startsWith("__") || typed.startsWith("_") || callsOnThis);
        offer(decoded(methods), Kind.METHOD);
        offer(decoded(namesOf(members, Kind.CONSTANT)), Kind.CONSTANT);
        if (statics && !receiver.classes().isEmpty()) {
            offer(List.of("class"), Kind.KEYWORD);
        }
    }

    private static Stream<String> namesOf(List<Definition> members, Kind kind) {
        return members.stream().filter(member -> member.kind() == kind).map(Definition::name);
    }

    private static Stream<String> dynamicProperties(@Nullable Value value) {
        List<String> names = new ArrayList<>();
        if (value instanceof PhpObject object && object.propertyTable() != null) {
            for (PhpArray.Entry property : object.propertyTable().entries()) {
                if (names.size() < MAX_MATCHES
                        && VARIABLE.matcher("$" + property.key()).matches()) {
                    names.add(property.key().toString());
                }
            }
        }
        return names.stream();
    }

    private void offer(Collection<String> names, Kind kind) {
        offer("", names, kind);
    }

    private void offer(String prefix, Collection<String> names, Kind kind) {
        for (String name : names) {
            if (name.regionMatches(kind.ignoresCase(), 0, typed, 0, typed.length()) && matches.size() < MAX_MATCHES) {
                matches.putIfAbsent(prefix + name, new Suggestions.Match(prefix + name, kind));
            }
        }
    }

    /** The name of an anonymous class has a NUL in it, and cannot be typed. */
    private static List<String> decoded(Stream<String> latin1) {
        return latin1.filter(name -> name.indexOf('\0') < 0)
                .map(Bytes::decode)
                .sorted()
                .toList();
    }
}
