package zvalbook.notebook.magics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.RouteText;

/** What a magic's argument names: a path such as {@code $a['k']->p} or {@code #28}, with its borrowed value. */
public record Target(String path, Value value) {
    /** Splits an argument into paths, without looking them up: the code before the magic may not have run yet. */
    public static List<String> pathsIn(String argument, Magic magic) {
        PathParser.Split split = PathParser.split(Bytes.encode(argument));
        if (!split.rest().isEmpty()) {
            throw MagicError.usage(magic.name() + " cannot read '" + Bytes.decode(split.rest())
                    + "'. It takes paths such as $a or $a['k']->p.");
        }
        return split.paths().stream().map(Bytes::decode).toList();
    }

    public static String onePathIn(String argument, Magic magic) {
        List<String> paths = pathsIn(argument, magic);
        if (paths.size() != 1) {
            throw MagicError.usage(magic.name() + " takes one path, as in " + magic.name() + " $a['k']->p.");
        }
        return paths.get(0);
    }

    /** The paths in Latin-1 and each once, with those that a wildcard stands for in its place; or the failure of {@link #find}. */
    public static List<String> checked(List<String> paths, MagicHost session) {
        return paths.stream()
                .flatMap(path -> hasWildcard(path)
                        ? findAll(path, session).stream().map(Stop::path)
                        : Stream.of(Bytes.encode(find(path, session).path())))
                .distinct()
                .toList();
    }

    public static boolean hasWildcard(String path) {
        return PathParser.parse(Bytes.encode(path))
                .filter(HeapPath::hasWildcard)
                .isPresent();
    }

    /** Whether a path leads to a zval. Fails the cell where only running code could tell. */
    public static boolean isSet(String path, MagicHost session) {
        if (ValuePath.resolve(session.vm(), numbers(session), Bytes.encode(path)) != null) {
            return true;
        }
        Optional<String> obstacle = ValuePath.obstacleOn(session.vm(), numbers(session), Bytes.encode(path));
        if (obstacle.isPresent()) {
            throw MagicError.usage(path + " cannot be followed: " + obstacle.get() + ".");
        }
        return false;
    }

    /** Follows a path, or fails the cell with the nearest one that leads somewhere. */
    public static Target find(String path, MagicHost session) {
        Value value = ValuePath.resolve(session.vm(), numbers(session), Bytes.encode(path));
        if (value == null && !isSet(path, session)) {
            throw missing(path, session);
        }
        return new Target(path, value);
    }

    /** The same for a path that may have wildcards: all the zvals that it stands for, of which there is at least one. */
    public static List<Stop> findAll(String path, MagicHost session) {
        List<Stop> found = ValuePath.matches(session.vm(), numbers(session), Bytes.encode(path));
        if (found.isEmpty() && hasWildcard(path)) {
            throw MagicError.usage(path + " matches nothing.");
        }
        if (found.isEmpty() && !isSet(path, session)) {
            throw missing(path, session);
        }
        return found;
    }

    private static MagicError missing(String path, MagicHost session) {
        HeapPath parsed = PathParser.parse(Bytes.encode(path)).orElseThrow().followed();
        if (parsed.steps().get(0) instanceof PathStep.Numbered start
                && numbers(session).block(start.number()) == null) {
            return MagicError.usage("block #" + start.number() + " has been freed.");
        }
        String written = RouteText.of(parsed);
        List<String> near = ValuePath.alternativesTo(session.vm(), numbers(session), Bytes.encode(path)).stream()
                .map(RouteText::of)
                .toList();
        return MagicError.usage(path + " is not set."
                + Spelling.nearest(written, near)
                        .or(() -> near.stream().filter(written::startsWith).findFirst())
                        .map(found -> " The nearest is " + withQuotesOf(path, found) + ".")
                        .orElse(""));
    }

    /** Without a backslash, a string means the same between either kind of quotes. */
    private static String withQuotesOf(String typed, String path) {
        boolean prefersSingle = typed.contains("'") && !typed.contains("\"");
        return prefersSingle
                        && !path.contains("'")
                        && !path.contains("\\")
                        && !path.contains("\" in ")
                        && !path.startsWith("\"")
                ? path.replace('"', '\'')
                : path;
    }

    private static BlockNumbers numbers(MagicHost session) {
        return session.inspector().numbers();
    }
}
