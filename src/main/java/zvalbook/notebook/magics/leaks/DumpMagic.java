package zvalbook.notebook.magics.leaks;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.heap.alloc.JavaHeap;
import zvalbook.inspect.dump.HeapDump;
import zvalbook.inspect.graph.Progress;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.view.export.Destination;
import zvalbook.view.export.DumpView;
import zvalbook.view.export.HeapSnapshotJson;
import zvalbook.view.reports.HelpTable;
import zvalbook.vm.Vm;

/** {@code %dump}: writes the heap to a file that Chrome's DevTools open. */
public final class DumpMagic implements Magic {
    private static final String EXAMPLE = "%dump heap" + HeapSnapshotJson.EXTENSION;
    private static final Pattern FORCE =
            Pattern.compile("^" + Destination.FORCE + "(\\s+|$)|\\s" + Destination.FORCE + "$");
    private static final Pattern QUOTED = Pattern.compile("(['\"])(.*)\\1");

    @Override
    public String name() {
        return "%dump";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%dump [--force] FILE",
                "Writes the heap as a snapshot for Chrome's DevTools. Only with --force does it replace a file.",
                EXAMPLE);
    }

    @Override
    public List<String> keywords() {
        return List.of(Destination.FORCE);
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        Matcher force = FORCE.matcher(argument);
        boolean mayReplace = force.find();
        String file = fileIn(force.replaceFirst("").strip());
        // Now, so that a long cell does not run in vain; and again later, since it may change the directory.
        destination(session.vm(), file, mayReplace);
        return () -> dump(session.vm(), destination(session.vm(), file, mayReplace), frontend);
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    /** All of the text is the name, spaces and quotes too, unless a pair of quotes surrounds it. */
    private static String fileIn(String text) {
        Matcher quoted = QUOTED.matcher(text);
        String file = quoted.matches() ? quoted.group(2) : text;
        if (file.isEmpty()) {
            throw MagicError.usage("%dump needs the name of a file, as in " + EXAMPLE);
        }
        if (text.startsWith("-") || text.startsWith("$")) {
            throw MagicError.usage("%dump writes the whole heap, and takes only " + Destination.FORCE
                    + " and the name of a file. If that is what '" + text + "' is, put it in quotes.");
        }
        return file;
    }

    private static Destination destination(Vm vm, String file, boolean mayReplace) {
        try {
            return Destination.of(vm.settings().workingDirectory(), file, mayReplace);
        } catch (IOException refused) {
            throw MagicError.usage("%dump " + refused.getMessage() + ".");
        }
    }

    private static void dump(Vm vm, Destination file, Frontend frontend) {
        try {
            HeapDump dump = new HeapDump(vm);
            file.write(out -> HeapSnapshotJson.write(dump, Progress.of(vm), out));
            frontend.display(DumpView.of(
                    file.name(), dump.blockCount(), vm.heap().allocator().used()));
        } catch (IOException failure) {
            throw new MagicError("FileError", "%dump " + failure.getMessage() + ".");
        } catch (OutOfMemoryError noRoomInJava) {
            throw new MagicError("MemoryError", "%dump ran out of memory, and wrote nothing. " + JavaHeap.advice());
        }
    }
}
