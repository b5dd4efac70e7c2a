package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.heap.Block;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.retained.HeapCensus;
import zvalbook.inspect.retained.Releases;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.Subtree;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.kit.Sheet;
import zvalbook.view.retained.CensusView;
import zvalbook.view.retained.TreeView;

/** The counted values at a path, which may have wildcards, for the questions about what they retain. */
public final class RetainedValues {
    private final String path;
    private final MagicHost session;
    private final List<Block> values;

    public RetainedValues(String path, MagicHost session) {
        this(path, Target.findAll(path, session).stream().map(Stop::value).toList(), session);
    }

    RetainedValues(String path, List<Value> found, MagicHost session) {
        this.path = path;
        this.session = session;
        values = found.stream().filter(Value::isCounted).map(Block.class::cast).toList();
    }

    Amount bytes() {
        if (values.isEmpty()) {
            return Amount.NONE;
        }
        Retention retention = Retention.of(session.vm());
        if (retention.heap().isCut()) {
            return new Amount(0, true);
        }
        Releases releases = new Releases(retention.heap());
        live(retention).forEach(value -> releases.release(0, retention.valueOf(value)));
        return new Amount(retention.lossesOf(releases).bytes(0), false);
    }

    Sheet tree() {
        if (values.isEmpty()) {
            return TreeView.ofUncounted(path);
        }
        Retention retention = Retention.of(session.vm());
        return TreeView.sheet(path, Subtree.of(retention, session.inspector().numbers(), live(retention)));
    }

    public Sheet census() {
        if (values.isEmpty()) {
            return TreeView.ofUncounted(path);
        }
        Retention retention = Retention.of(session.vm());
        return CensusView.sheet(path, HeapCensus.of(retention, live(retention)));
    }

    /** A path can start at the number of a block that is garbage. */
    private List<Block> live(Retention retention) {
        if (values.stream().allMatch(value -> retention.isLive(retention.graph().nodeOf(value)))) {
            return values;
        }
        throw MagicError.usage(path
                + (retention.heap().isCut()
                        ? " lies beyond the part of this large heap that can be searched."
                        : " is garbage, and so retains nothing. %gc shows what the collector would free."));
    }
}
