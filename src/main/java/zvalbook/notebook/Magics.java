package zvalbook.notebook;

import java.util.List;
import java.util.Optional;

/** All the magics, in the order in which {@code %help} lists them. */
final class Magics {
    private static final List<Magic> ALL = List.of(new HelpMagic(), new MemoryMagic(), new ResetMagic());

    static boolean exists(String name) {
        return ALL.stream().anyMatch(magic -> magic.name().equals(name));
    }

    List<Magic> all() {
        return ALL;
    }

    List<String> names() {
        return ALL.stream().map(Magic::name).toList();
    }

    Optional<Magic> find(String name) {
        return ALL.stream().filter(magic -> magic.name().equals(name)).findFirst();
    }

    Magic require(String name) {
        return find(name)
                .orElseThrow(() -> MagicError.usage("there is no magic " + name + ". "
                        + Spelling.nearest(name, names())
                                .map(near -> "The nearest is " + near + "; ")
                                .orElse("") + "%help lists them all."));
    }

    List<Runnable> prepare(List<Cell.MagicLine> lines, Session session, Frontend frontend) {
        return lines.stream()
                .map(line -> require(line.name()).prepare(line.argument(), session, frontend))
                .toList();
    }

    boolean replaceTable(Cell cell) {
        return cell.php().isBlank()
                && !cell.before().isEmpty()
                && cell.before().stream()
                        .allMatch(line ->
                                find(line.name()).filter(Magic::replacesTable).isPresent());
    }
}
