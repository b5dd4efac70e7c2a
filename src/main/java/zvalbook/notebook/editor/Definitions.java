package zvalbook.notebook.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import zvalbook.compiler.code.Symbol;
import zvalbook.notebook.editor.CellDeclarations.ClassBody;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** All that a cell can name: what it declares itself, and behind that what the VM has. */
final class Definitions {
    private final Vm vm;
    private final VmDefinitions declared;
    private final CodeTokens tokens;
    private final CellNames names;
    private final CellDeclarations cell;

    Definitions(Vm vm, CodeTokens tokens) {
        this.vm = vm;
        this.tokens = tokens;
        declared = new VmDefinitions(vm);
        names = new CellNames(tokens, vm.scripts().compiler().cellImports());
        cell = new CellDeclarations(tokens, names);
    }

    CellNames names() {
        return names;
    }

    CellDeclarations cell() {
        return cell;
    }

    /** The full names of the functions, the classes or the constants. */
    SortedSet<String> fullNames(Kind kind) {
        SortedSet<String> all = new TreeSet<>(declared.names(kind));
        cell.globals().stream().filter(global -> global.kind() == kind).forEach(global -> all.add(global.name()));
        return all;
    }

    /** The function, class or constant that a token names. */
    Optional<Definition> namedBy(int token, Kind kind) {
        return global(kind, names.resolve(kind.symbol(), token))
                .or(() -> kind != Kind.CLASS && names.fallsBack(kind.symbol(), token)
                        ? global(kind, tokens.text(token))
                        : Optional.empty());
    }

    private Optional<Definition> global(Kind kind, String name) {
        return cell.globals().stream()
                .filter(global -> global.kind() == kind && global.isNamed(name))
                .findFirst()
                .or(() -> declared.global(kind, name));
    }

    Optional<Definition> member(List<String> classes, Kind kind, String name) {
        return members(classes).stream()
                .filter(member -> member.kind() == kind && member.isNamed(name))
                .findFirst();
    }

    /** The members of any of these classes, with the inherited ones that they do not override. */
    List<Definition> members(List<String> classes) {
        Map<String, Definition> members = new LinkedHashMap<>();
        for (String name : lineage(classes)) {
            ownMembers(name).forEach(member -> members.putIfAbsent(member.kind() + member.name(), member));
        }
        return List.copyOf(members.values());
    }

    private Stream<Definition> ownMembers(String name) {
        Optional<ClassBody> body = bodyOf(name);
        if (body.isEmpty()) {
            return Stream.ofNullable(vm.classes().find(name)).flatMap(type -> declared.members(type).stream());
        }
        return body.get().members().stream();
    }

    /** Whether code at a token may use the member. */
    boolean isVisible(Definition member, int at) {
        if (!member.modifiers().has(Modifiers.PRIVATE | Modifiers.PROTECTED)) {
            return true;
        }
        Optional<ClassBody> around = cell.classAround(at);
        if (around.isEmpty()) {
            return false;
        }
        String scope = Symbol.lowerCase(around.get().definition().name());
        String owner = Symbol.lowerCase(member.owner());
        if (member.modifiers().has(Modifiers.PRIVATE)) {
            return scope.equals(owner) || lineage(around.get().traits()).contains(owner);
        }
        return lineage(List.of(scope)).contains(owner)
                || lineage(List.of(owner)).contains(scope);
    }

    /** In lower case, these classes and all that they are built from, the nearest first. Unfinished code may loop. */
    private Set<String> lineage(List<String> classes) {
        Set<String> seen = new LinkedHashSet<>();
        Deque<String> waiting = new ArrayDeque<>(classes);
        while (!waiting.isEmpty()) {
            String name = Symbol.lowerCase(waiting.remove());
            if (seen.add(name)) {
                waiting.addAll(basesOf(name));
            }
        }
        return seen;
    }

    private List<String> basesOf(String name) {
        return bodyOf(name)
                .map(body -> Stream.concat(body.traits().stream(), body.supertypes().stream()))
                .orElseGet(() -> Stream.ofNullable(vm.classes().find(name))
                        .flatMap(type -> Stream.ofNullable(type.parent()))
                        .map(PhpClass::displayName))
                .toList();
    }

    private Optional<ClassBody> bodyOf(String name) {
        return cell.classes().stream()
                .filter(body -> body.definition().isNamed(name))
                .findFirst();
    }
}
