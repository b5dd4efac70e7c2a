package zvalbook.notebook.magics;

import java.util.List;
import java.util.stream.IntStream;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.retained.JointRelease;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.whatif.Explanation;
import zvalbook.inspect.whatif.UnsetPrediction;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.WhyView;
import zvalbook.view.retained.JointReleaseView;

/** {@code %why}: names the holders behind a refcount or of a class's instances, or says what several holders keep. */
public final class WhyMagic implements Magic {
    @Override
    public String name() {
        return "%why";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%why paths|Class",
                "Names every holder behind a refcount, and says what unset would free. With several paths, what"
                        + " they keep together. With a class, what holds its instances.",
                "%why $a");
    }

    @Override
    public boolean takesClassAfter(String before) {
        return before.isBlank();
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        if (NamedKind.isName(argument)) {
            return () -> frontend.display(ofName(argument, session));
        }
        List<String> paths = Target.pathsIn(argument, this).stream().distinct().toList();
        if (paths.isEmpty()) {
            throw MagicError.usage(name() + " takes a path, several, or a class, as in %why $a or %why Order.");
        }
        if (paths.size() > JointRelease.MAX_PATHS) {
            throw MagicError.usage(name() + " takes at most " + JointRelease.MAX_PATHS + " paths.");
        }
        return paths.size() == 1 && !Target.hasWildcard(paths.get(0))
                ? () -> frontend.display(WhyView.of(explain(paths.get(0), session)))
                : () -> frontend.display(ofSeveral(paths, session));
    }

    /** A bare name is a constant if there is one, since only that is spelt in one way. */
    private static Display ofName(String name, MagicHost session) {
        return ValuePath.resolve(session.vm(), Bytes.encode(name)) != null
                ? WhyView.of(explain(name, session))
                : NamedKind.of(name, session.vm()).explain(session).display();
    }

    private static Display ofSeveral(List<String> paths, MagicHost session) {
        List<List<Stop>> zvals =
                paths.stream().map(path -> Target.findAll(path, session)).toList();
        BlockNumbers numbers = session.inspector().numbers();
        List<String> inSharedArrays = IntStream.range(0, paths.size())
                .filter(i -> UnsetPrediction.wouldCopy(ValuePath.stops(
                        session.vm(), numbers, zvals.get(i).get(0).path())))
                .mapToObj(paths::get)
                .toList();
        return JointReleaseView.of(paths, inSharedArrays, JointRelease.of(Retention.of(session.vm()), numbers, zvals));
    }

    static Explanation explain(String path, MagicHost session) {
        String found = Bytes.encode(Target.find(path, session).path());
        return Explanation.of(session.vm(), session.inspector().numbers(), found);
    }

    @Override
    public boolean replacesTable() {
        return true;
    }
}
