package zvalbook.view.profiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import zvalbook.inspect.profiler.MemoryProfile;
import zvalbook.inspect.profiler.Timeline.Reading;
import zvalbook.inspect.profiler.Timeline.Stretch;
import zvalbook.view.chart.Axis;
import zvalbook.view.chart.AxisUnit;
import zvalbook.view.chart.Chart;
import zvalbook.view.chart.Marker;
import zvalbook.view.chart.Plot;
import zvalbook.view.chart.Series;
import zvalbook.view.kit.Sheet;

/** The bytes in use over a run, with its peak and the collector's runs. */
final class UsageChart {
    /** More lines than this would hide the curve. */
    private static final int MAX_COLLECTIONS = 40;

    private UsageChart() {}

    static Sheet.Drawing of(MemoryProfile profile, LocationText words) {
        List<Marker> markers = new ArrayList<>();
        if (profile.peakSite() != null) {
            markers.add(Marker.point(
                    profile.peak().tick(),
                    profile.peak().used() - profile.start(),
                    "peak, " + words.placeOf(profile.peakSite().location())));
        }
        List<Long> collections = markedCollections(profile);
        for (int i = 0; i < collections.size(); i++) {
            markers.add(Marker.event(collections.get(i), i == 0 ? "collector" : ""));
        }
        return Chart.of(new Plot(
                Axis.linear("Allocations, resizes and frees", AxisUnit.COUNT),
                Axis.linear("Bytes in use, above the start", AxisUnit.BYTES),
                List.of(curveOf(profile)),
                markers));
    }

    /** The ticks of the collector's runs; if they are too many, of some that are spread over the run. */
    static List<Long> markedCollections(MemoryProfile profile) {
        List<Long> ticks = profile.timeline().stream()
                .filter(stretch -> stretch.collections() > 0)
                .map(Stretch::firstCollection)
                .toList();
        int step = (ticks.size() + MAX_COLLECTIONS - 1) / MAX_COLLECTIONS;
        return Stream.iterate(0, i -> i < ticks.size(), i -> i + step)
                .map(ticks::get)
                .toList();
    }

    private static Series curveOf(MemoryProfile profile) {
        List<Series.Sample> samples = profile.timeline().stream()
                .flatMap(stretch -> Stream.of(stretch.lowest(), stretch.highest(), stretch.last())
                        .sorted(Comparator.comparingLong(Reading::tick))
                        .distinct())
                .map(reading -> new Series.Sample(reading.tick(), reading.used() - profile.start()))
                .toList();
        return new Series("", 0, Series.Join.AREA, samples);
    }
}
