package zvalbook.notebook.magics;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.NamedPlace;
import zvalbook.notebook.expect.Subject;
import zvalbook.view.reports.ExerciseView.Evidence;
import zvalbook.view.reports.WhyView;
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

    @Override
    public long objectsOf(String className) {
        return NamedKind.ofClass(className, vm()).countObjects(vm());
    }

    @Override
    public Amount retainedBy(NamedPlace place) {
        return valuesAt(place).bytes();
    }

    /** The views that say why a claim is false. */
    List<Evidence> explain(Claim.Refutation refutation) {
        Stream<Evidence> holders = refutation.explainedBy().stream()
                .map(NamedPlace::path)
                .distinct()
                .filter(path -> valueAt(path).isCounted())
                .map(path -> new Evidence("The holders of", path, WhyView.sheet(WhyMagic.explain(path, session))));
        Stream<Evidence> trees = refutation.retainers().stream()
                .map(place -> new Evidence(
                        "What is retained by", place.path(), valuesAt(place).tree()));
        Stream<Evidence> instances = refutation.classes().stream()
                .filter(name -> objectsOf(name) > 0)
                .map(name -> new Evidence(
                        "What holds each", name, NamedKind.ofClass(name, vm()).explain(session)));
        return Stream.of(holders, trees, instances).flatMap(views -> views).toList();
    }

    private RetainedValues valuesAt(NamedPlace place) {
        List<Value> values = Target.findAll(place.path(), session).stream()
                .map(zval -> place.target() ? zval.value().deref() : zval.value())
                .toList();
        return new RetainedValues(place.path(), values, session);
    }
}
