package zvalbook.notebook.magics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;

/** A list of magics, and what they make of a cell. */
public final class Magics {
    /** The magics that answer one question. */
    public record Group(String question, List<Magic> magics) {
        public static Group of(String question, Magic... magics) {
            return new Group(question, List.of(magics));
        }
    }

    private final List<Group> groups;
    private final List<Magic> all;

    public Magics(Group... groups) {
        this.groups = List.of(groups);
        all = Stream.of(groups).flatMap(group -> group.magics().stream()).toList();
    }

    List<Group> groups() {
        return groups;
    }

    public List<Magic> all() {
        return all;
    }

    public List<String> names() {
        return all.stream().map(Magic::name).toList();
    }

    public Optional<Magic> find(String name) {
        return all.stream().filter(magic -> magic.name().equals(name)).findFirst();
    }

    public Magic require(String name) {
        return find(name)
                .orElseThrow(() -> MagicError.usage("there is no magic " + name + ". "
                        + Spelling.nearest(name, names())
                                .map(near -> "The nearest is " + near + "; ")
                                .orElse("") + "%help lists them all."));
    }

    /** The magic that takes over the cell's code, if there is one. */
    Optional<CellMagic> cellMagicOf(Cell cell) {
        List<Cell.MagicLine> lines =
                Stream.concat(cell.before().stream(), cell.after().stream()).toList();
        for (int i = 0; i < lines.size(); i++) {
            if (require(lines.get(i).name()) instanceof CellMagic
                    && (i > 0 || cell.before().isEmpty())) {
                throw MagicError.usage(lines.get(i).name() + " belongs on the first line of its cell.");
            }
        }
        return cell.before().stream()
                .findFirst()
                .map(line -> require(line.name()))
                .filter(CellMagic.class::isInstance)
                .map(CellMagic.class::cast);
    }

    /** Whether the cell runs no code in the notebook's VM, and shows something of its own. */
    public boolean replaceTable(Cell cell) {
        List<Cell.MagicLine> lines = cell.before();
        if (!lines.isEmpty() && lines.get(0).name().startsWith("%%")) {
            return replacesTable(lines.get(0));
        }
        return !lines.isEmpty() && cell.php().isBlank() && lines.stream().allMatch(this::replacesTable);
    }

    private boolean replacesTable(Cell.MagicLine line) {
        return find(line.name()).filter(Magic::replacesTable).isPresent();
    }
}
