package zvalbook.notebook.magics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.whatif.Explanation;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.NamedPlace;
import zvalbook.notebook.expect.Subject;
import zvalbook.vm.Vm;

/** A notebook as claims see it. */
record SessionSubject(MagicHost session) implements Subject {
    @Override
    public Vm vm() {
        return session.vm();
    }

    @Override
    public Report report() {
        return session.report();
    }

    @Override
    public @Nullable String output() {
        return session.journal().lastOutput();
    }

    @Override
    public boolean isSet(String path) {
        return Target.isSet(path, session);
    }

    @Override
    public Value valueAt(String path) {
        return Target.find(path, session).value();
    }

    /** What {@code %why} says of the values whose holders make a claim false. */
    List<Explanation> explain(Claim.Refutation refutation) {
        return refutation.explainedBy().stream()
                .map(NamedPlace::path)
                .distinct()
                .filter(path -> valueAt(path).isCounted())
                .map(path -> WhyMagic.explain(path, session))
                .toList();
    }
}
