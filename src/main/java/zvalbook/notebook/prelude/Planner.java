package zvalbook.notebook.prelude;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.library.runtime.Directive;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.runtime.classes.Autoloaders;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * Works out the steps of a {@link Prelude} from what a notebook has now. A cell's functions and classes are compiled
 * from their trees, and a scalar constant is copied. What only running code can bring back is a {@link Slice}: includes,
 * {@code eval}, other constants, and autoloaders. The last steps mend whatever came out otherwise than in the notebook.
 */
final class Planner {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\w\\x80-\\xff]+");

    private final Vm notebook;
    private final CellHistory history;
    private final UnaryOperator<String> includedSources;
    private final SourceTrees trees;
    /** Of all cells, in lower case. */
    private final Set<String> words;

    private final Map<String, List<Integer>> placesByName = new HashMap<>();

    /** By their cell's place in the history. */
    private final Map<Integer, List<PreludeStep>> ofCells = new TreeMap<>();

    private final Set<CellHistory.Origin> origins = new HashSet<>();
    private final List<PreludeStep> mending = new ArrayList<>();

    Planner(Vm notebook, CellHistory history, UnaryOperator<String> includedSources, String nextCode) {
        this.notebook = notebook;
        this.history = history;
        this.includedSources = includedSources;
        words = Stream.concat(history.runs().stream().map(CellHistory.Run::code), Stream.of(nextCode))
                .distinct()
                .flatMap(code -> BETWEEN_WORDS.splitAsStream(Symbol.lowerCase(Bytes.encode(code))))
                .collect(Collectors.toSet());
        trees = new SourceTrees(notebook::pollInterrupt);
        for (int place = 0; place < history.runs().size(); place++) {
            placesByName
                    .computeIfAbsent(history.runs().get(place).name(), name -> new ArrayList<>())
                    .add(0, place);
        }
    }

    List<PreludeStep> plan() {
        Map<String, List<Declared>> byFile = new LinkedHashMap<>();
        for (Declared declared : Declared.allIn(notebook)) {
            byFile.computeIfAbsent(declared.file(), file -> new ArrayList<>()).add(declared);
        }
        byFile.forEach((file, declarations) -> {
            if (placesByName.containsKey(file)) {
                planCell(declarations);
            } else {
                planFile(file, declarations);
            }
        });
        notebook.constants().usersNames().forEach(this::planConstant);
        notebook.classes().usersNames().forEach(this::planAlias);
        origins.addAll(history.registrations());
        Slice.of(history.runs(), origins, autoloaderVariables(), trees)
                .forEach((place, statements) -> statements.forEach(statement -> planStatement(place, statement)));

        List<PreludeStep> steps = new ArrayList<>();
        Directive.changedIn(notebook)
                .forEach((name, value) -> steps.add(PreludeStep.Code.generated(
                        "ini_set(" + Prelude.quote(name) + ", " + Prelude.quote(value) + ");")));
        ofCells.values().forEach(steps::addAll);
        steps.addAll(mending);
        return steps;
    }

    private void planCell(List<Declared> declarations) {
        // In the order of the source, which decides what the compiler knows of one while it compiles the next.
        for (Declared declared : declarations.stream()
                .sorted(Comparator.comparingInt(Declared::line))
                .toList()) {
            for (int place : placesByName.get(declared.file())) {
                Optional<TopStatement> found =
                        trees.findInCell(declared, history.runs().get(place));
                if (found.isPresent()) {
                    CellHistory.Run run = history.runs().get(place);
                    PreludeStep step = new PreludeStep.Code(
                            found.get().alone(), run.name(), run.imports(), run.directory(), declared::isIn);
                    addToCell(place, step);
                    // An include that is repeated after it may bring an older version.
                    mending.add(step);
                    break;
                }
            }
        }
    }

    /** The code of an {@code eval} has no source here, and comes back only by running it. */
    private void planFile(String file, List<Declared> declarations) {
        declarations.forEach(declared -> repeatOriginOf(declared.symbol()));
        String source = includedSources.apply(file);
        boolean isEdited = !source.isEmpty() && !isOnDisk(file, source);
        boolean isAutoloaded =
                !isEdited && declarations.stream().allMatch(declared -> history.originOf(declared.symbol()) == null);
        if (isAutoloaded && declarations.size() == 1 && declarations.get(0).isClass()) {
            // So that a run does not pay for compiling a whole library of which it uses little.
            return;
        }
        if (isAutoloaded) {
            declarations.stream()
                    .filter(Declared::isClass)
                    .forEach(type -> mending.add(PreludeStep.Code.generated(Prelude.loading(type.name()))));
        }
        for (Declared declared : declarations) {
            Predicate<Vm> isDone = isEdited ? vm -> false : declared::isIn;
            trees.findInFile(declared, source)
                    .ifPresent(found ->
                            mending.add(new PreludeStep.Code(found.alone(), file, NameScope.GLOBAL, null, isDone)));
        }
    }

    /**
     * Unless a call declared the name in passing, and no cell uses it. That is how a template engine makes its classes, which
     * it will do again if it needs them, and the call may be a long one.
     */
    private void repeatOriginOf(Symbol symbol) {
        CellHistory.Origin origin = history.originOf(symbol);
        if (origin != null
                && (origin.isDirect() || words.contains(Symbol.lowerCase(NameScope.lastPart(symbol.key()))))) {
            origins.add(origin);
        }
    }

    private static boolean isOnDisk(String file, String source) {
        try {
            return Files.isRegularFile(FilePaths.unresolved(file))
                    && Files.size(FilePaths.unresolved(file)) == source.length()
                    && Files.readString(FilePaths.unresolved(file), StandardCharsets.ISO_8859_1)
                            .equals(source);
        } catch (IOException gone) {
            return false;
        }
    }

    private void planConstant(String name) {
        Value value = notebook.constants().find(name);
        Symbol symbol = Symbol.of(Symbol.Kind.CONSTANT, name);
        CellHistory.Origin origin = history.originOf(symbol);
        PreludeStep copy = new PreludeStep.Definition(name, value);
        boolean isOfCell = placesByName.containsKey(
                notebook.constants().definition(name).file().toString());
        if (origin != null && isOfCell && value.type().compareTo(Type.ARRAY) < 0) {
            addToCell(origin.run(), copy);
        } else {
            // An array's capacity, and so the cost of a copy, depends on how it was built.
            repeatOriginOf(symbol);
        }
        if (ConstantCopy.isPlain(value, notebook::pollInterrupt)) {
            mending.add(copy);
        }
    }

    private void planAlias(String name) {
        PhpClass type = notebook.classes().find(name);
        String real = type.name().toString();
        if (!Symbol.lowerCase(real).equals(Symbol.lowerCase(name)) && !type.isAnonymous()) {
            String alias = Prelude.quote(name);
            mending.add(PreludeStep.Code.generated(
                    Prelude.loading(real) + "class_exists(" + alias + ", false) || interface_exists(" + alias
                            + ", false) || class_alias(" + Prelude.quote(real) + ", " + alias + ");"));
        }
    }

    /** Such an object may have been told more after it was registered, as by Composer's {@code $loader->addPsr4()}. */
    private Set<String> autoloaderVariables() {
        Autoloaders loaders = notebook.classes().autoloaders();
        Set<String> names = new HashSet<>();
        for (PhpArray.Entry global : notebook.globals().entries()) {
            if (global.value().deref() instanceof PhpObject object
                    && IntStream.range(0, loaders.count())
                            .anyMatch(i -> loaders.get(i).self() == object)) {
                names.add(global.key().toString());
            }
        }
        return names;
    }

    /** The cell may have called chdir(), so the statement runs where the next line that declared something did. */
    private void planStatement(int place, TopStatement statement) {
        CellHistory.Run run = history.runs().get(place);
        Path directory = origins.stream()
                .filter(origin -> origin.run() == place && origin.line() >= statement.line())
                .min(Comparator.comparingInt(CellHistory.Origin::line).thenComparing(CellHistory.Origin::directory))
                .map(CellHistory.Origin::directory)
                .orElse(run.directory());
        addToCell(place, new PreludeStep.Code(statement.alone(), run.name(), run.imports(), directory, vm -> false));
    }

    private void addToCell(int place, PreludeStep step) {
        ofCells.computeIfAbsent(place, first -> new ArrayList<>()).add(step);
    }
}
