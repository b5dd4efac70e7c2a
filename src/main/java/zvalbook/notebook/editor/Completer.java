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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.table.MemoryTable;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** Tab: the names that could finish the word before the cursor. */
public final class Completer {
    private static final int MAX_MATCHES = 1000;
    private static final Pattern VARIABLE = Pattern.compile("\\$" + ValuePath.NAME);
    private static final Pattern BEFORE_CLASS = Pattern.compile("(?i)\\b(new|extends|implements|instanceof)\\s+$");
    private static final Pattern OWN_MEMBER =
            Pattern.compile("(?:function\\s+&?|\\$this->|(?:public|protected|private|readonly)[\\w\\s?|\\\\]{1,80}\\$)("
                    + ValuePath.NAME + ")");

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
        if (line.strip().equals("%") || line.strip().equals("%%")) {
            start -= line.stripLeading().length();
            typed = code.substring(start, cursor);
            offer(session.magics().names(), Kind.MAGIC);
        } else if (magic.isPresent() && !Receiver.precedes(line)) {
            offer(magic.get().keywords(), Kind.KEYWORD);
            offer(MemoryTable.namesIn(session.report()), Kind.VARIABLE);
        } else if (line.endsWith("$this->")) {
            offer(found(OWN_MEMBER.matcher(others), 1), Kind.PROPERTY);
        } else if (Receiver.precedes(line) && !(line.endsWith("->") && typed.startsWith("$"))) {
            Receiver.atEndOf(Bytes.encode(line), session.vm()).ifPresent(this::offerMembers);
        } else if (typed.startsWith("$")) {
            offerVariables(others);
        } else {
            start += typed.startsWith("\\") ? 1 : 0;
            typed = code.substring(start, cursor);
            offerGlobalNames(BEFORE_CLASS.matcher(line).find());
        }
        return new Suggestions(start, cursor, List.copyOf(matches.values()));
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
        SortedSet<String> names = found(VARIABLE.matcher(restOfCell), 0);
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

    private void offerGlobalNames(boolean onlyClasses) {
        Vm vm = session.vm();
        if (onlyClasses) {
            offer(decoded(vm.classes().names().stream()), Kind.CLASS);
        } else if (!typed.isEmpty()) {
            offer(decoded(vm.functions().names().stream()), Kind.FUNCTION);
            offer(decoded(vm.classes().names().stream()), Kind.CLASS);
            offer(decoded(vm.constants().names().stream()), Kind.CONSTANT);
            Stream<TokenKind> keywords = Arrays.stream(TokenKind.values()).filter(TokenKind::isKeyword);
            offer(decoded(keywords.map(TokenKind::label)), Kind.KEYWORD);
        }
    }

    private void offerMembers(Receiver receiver) {
        PhpClass type = receiver.type();
        boolean statics = receiver.object() == null;
        Stream<String> properties = type.properties().stream()
                .filter(property -> property.isPublic() && property.isStatic() == statics)
                .map(property -> (statics ? "$" : "") + property.name());
        offer(decoded(Stream.concat(properties, dynamicProperties(receiver.object()))), Kind.PROPERTY);
        Stream<String> methods = type.methods().stream()
                .filter(method -> method.isPublic() && method.isStatic() == statics)
                .map(method -> method.name().toString())
                .filter(name -> !name.startsWith("__") || typed.startsWith("_"));
        offer(decoded(methods), Kind.METHOD);
        if (statics) {
            offer(decoded(type.constantNames().stream()), Kind.CONSTANT);
            offer(List.of("class"), Kind.KEYWORD);
        }
    }

    private static Stream<String> dynamicProperties(@Nullable PhpObject object) {
        List<String> names = new ArrayList<>();
        if (object != null && object.propertyTable() != null) {
            for (PhpArray.Entry property : object.propertyTable().entries()) {
                if (names.size() < MAX_MATCHES
                        && VARIABLE.matcher("$" + property.key()).matches()) {
                    names.add(property.key().toString());
                }
            }
        }
        return names.stream();
    }

    /** PHP ignores the case of a function's, a class's or a method's name. */
    private void offer(Collection<String> names, Kind kind) {
        boolean anyCase = kind == Kind.FUNCTION || kind == Kind.CLASS || kind == Kind.METHOD;
        for (String name : names) {
            if (name.regionMatches(anyCase, 0, typed, 0, typed.length()) && matches.size() < MAX_MATCHES) {
                matches.putIfAbsent(name, new Suggestions.Match(name, kind));
            }
        }
    }

    private static SortedSet<String> found(Matcher matcher, int group) {
        return matcher.results().map(match -> match.group(group)).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The name of an anonymous class has a NUL in it, and cannot be typed. */
    private static List<String> decoded(Stream<String> latin1) {
        return latin1.filter(name -> name.indexOf('\0') < 0)
                .map(Bytes::decode)
                .sorted()
                .toList();
    }
}
