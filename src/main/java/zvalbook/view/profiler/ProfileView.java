package zvalbook.view.profiler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.profiler.MemoryProfile;
import zvalbook.inspect.profiler.MemoryProfile.Moment;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.inspect.profiler.MemoryProfile.Volume;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.trace.SourceLines;

/** What {@code %%profile} shows. */
public final class ProfileView {
    private final MemoryProfile profile;
    private final LocationText words;
    private final Sheet sheet = new Sheet();
    private final List<Flame> drawn = new ArrayList<>();

    private ProfileView(MemoryProfile profile, SourceLines source) {
        this.profile = profile;
        words = new LocationText(source);
    }

    public static Display of(MemoryProfile profile, SourceLines source) {
        if (profile.end().tick() == 0) {
            return new Sheet()
                    .line(Text.of("The cell allocated and freed nothing."))
                    .display();
        }
        return new ProfileView(profile, source).display();
    }

    private Display display() {
        sheet.line(summary());
        if (profile.sites().stream().anyMatch(ProfileView::isEstimate)) {
            sheet.note("Compiled code is an estimate: " + compiled(SiteUsage::atPeak)
                    + " of the bytes at the peak, and " + compiled(SiteUsage::atEnd) + " at the end.");
        }
        sheet.add(UsageChart.of(profile, words));
        if (profile.peak().tick() == profile.end().tick()) {
            addFlames("Alive at the end, which is the peak", SiteUsage::atEnd, profile.end());
        } else {
            if (profile.peakSite() != null) {
                addFlames("Alive at the peak", SiteUsage::atPeak, profile.peak());
            }
            addFlames("Alive at the end", SiteUsage::atEnd, profile.end());
        }
        new BusiestLines(profile, words).addTo(sheet);
        notes().forEach(sheet::note);
        return sheet.footer(totals()).display();
    }

    private Text summary() {
        Text peak = profile.peakSite() == null
                ? Text.of("Never above the start")
                : Text.of("Peak ")
                        .strong(Text.signed(profile.peak().used() - profile.start()))
                        .plain(" bytes, at " + words.placeOf(profile.peakSite().location()));
        return peak.plain(". At the end ")
                .strong(Text.signed(profile.end().used() - profile.start()))
                .plain(" bytes.");
    }

    private void addFlames(String title, Function<SiteUsage, Volume> figure, Moment moment) {
        Volume alive = profile.total(figure);
        Text line = Text.EMPTY
                .strong(title + ":")
                .plain(" "
                        + (alive.count() == 0
                                ? "nothing that the cell allocated"
                                : alive.bytes() + " bytes in " + Text.counted(alive.count(), "allocation")));
        sheet.line(moment.released() == 0 ? line : line.quiet(olderMemory(moment.released())));
        if (alive.count() > 0) {
            CallTree tree = new CallTree(profile.sites(), figure);
            drawn.addAll(tree.flames(FlameGraph.LEAST_PERCENT));
            sheet.add(FlameGraph.of(tree, words));
        }
    }

    /** Replacing a class gives back to the baseline what its constants had freed of it. */
    private static String olderMemory(long released) {
        return released > 0
                ? "; " + released + " older bytes were freed or resized"
                : "; PHP itself took " + -released + " more";
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        int marked = UsageChart.markedCollections(profile).size();
        if (marked < profile.collections()) {
            notes.add("The chart marks " + marked + " of the collector's " + profile.collections() + " runs.");
        }
        if (drawn.stream().anyMatch(flame -> flame.has(Flame.Deeper.class))) {
            notes.add("A flame graph has " + CallTree.MAX_ROWS + " rows. The tables include the deeper calls.");
        }
        return notes;
    }

    private long compiled(Function<SiteUsage, Volume> figure) {
        return profile.total(usage -> isEstimate(usage) ? figure.apply(usage) : Volume.NONE)
                .bytes();
    }

    private static boolean isEstimate(SiteUsage usage) {
        return usage.site().location().kind() == Site.Kind.COMPILER;
    }

    private List<Text> totals() {
        Volume allocated = profile.total(SiteUsage::allocated);
        Volume copied = profile.total(SiteUsage::copied);
        return List.of(
                Text.of(Text.counted(allocated.count(), "allocation") + " of ")
                        .strong(allocated.bytes())
                        .plain(" bytes"),
                Text.of(Text.counted(copied.count(), "separation") + " of ")
                        .strong(copied.bytes())
                        .plain(" bytes"),
                Text.of("collector runs ").strong(profile.collections()),
                Text.of("in use at the start ").strong(profile.start()));
    }
}
