package zvalbook.notebook.magics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.view.kit.Bytes;

/** What a magic's argument names: a variable, or a path such as {@code $a['k']->p}, with its borrowed value. */
record Target(String path, Value value) {
    private static final Pattern PATH = Pattern.compile(ValuePath.SYNTAX);
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]*");

    /** Splits an argument into paths, without looking them up: the code before the magic may not have run yet. */
    static List<String> pathsIn(String argument, Magic magic) {
        List<String> paths = new ArrayList<>();
        Matcher matcher = PATH.matcher(argument);
        for (int at = 0; at < argument.length(); at = matcher.end()) {
            if (!matcher.usePattern(PATH).region(at, argument.length()).lookingAt()) {
                throw MagicError.usage(magic.name() + " cannot read '" + argument.substring(at)
                        + "'. It takes paths such as $a or $a['k']->p.");
            }
            paths.add(matcher.group());
            matcher.region(matcher.end(), argument.length())
                    .usePattern(SEPARATOR)
                    .lookingAt();
        }
        return paths;
    }

    static String onePathIn(String argument, Magic magic) {
        List<String> paths = pathsIn(argument, magic);
        if (paths.size() != 1) {
            throw MagicError.usage(
                    magic.name() + " takes one path, as in " + magic.help().example() + ".");
        }
        return paths.get(0);
    }

    /** The paths in Latin-1 and each once, or the failure of {@link #find}. */
    static List<String> checked(List<String> paths, MagicHost session) {
        return paths.stream()
                .distinct()
                .map(path -> Bytes.encode(find(path, session).path()))
                .toList();
    }

    /** Whether a path leads to a zval. Fails the cell where only running code could tell. */
    static boolean isSet(String path, MagicHost session) {
        if (ValuePath.resolve(session.vm(), Bytes.encode(path)) != null) {
            return true;
        }
        Optional<String> obstacle = ValuePath.obstacleOn(session.vm(), Bytes.encode(path));
        if (obstacle.isPresent()) {
            throw MagicError.usage(path + " cannot be followed: " + obstacle.get() + ".");
        }
        return false;
    }

    /** Follows a path, or fails the cell with the nearest one that leads somewhere. */
    static Target find(String path, MagicHost session) {
        if (isSet(path, session)) {
            return new Target(path, ValuePath.resolve(session.vm(), Bytes.encode(path)));
        }
        List<String> near = ValuePath.alternativesTo(session.vm(), Bytes.encode(path)).stream()
                .map(Bytes::decode)
                .toList();
        throw MagicError.usage(path + " is not set."
                + Spelling.nearest(path, near)
                        .or(() -> near.stream().filter(path::startsWith).findFirst())
                        .map(found -> " The nearest is " + found + ".")
                        .orElse(""));
    }
}
