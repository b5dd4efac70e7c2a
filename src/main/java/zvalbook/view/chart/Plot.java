package zvalbook.view.chart;

import java.util.List;
import java.util.stream.Stream;

/** Lines and markers on one pair of axes. The title of the upright axis stands over it. */
public record Plot(Axis x, Axis y, List<Series> series, List<Marker> markers) {
    public Plot {
        series = List.copyOf(series);
        markers = List.copyOf(markers);
    }

    Ruler across(int maxSteps) {
        Stream<Long> marked = markers.stream()
                .filter(marker -> marker.kind() != Marker.Kind.LEVEL)
                .map(Marker::x);
        return Ruler.tight(
                x, Stream.concat(samples().map(Series.Sample::x), marked).toList(), maxSteps);
    }

    Ruler upright(int maxSteps) {
        Stream<Long> marked = markers.stream()
                .filter(marker -> marker.kind() != Marker.Kind.EVENT)
                .map(Marker::y);
        return Ruler.rounded(
                y, Stream.concat(samples().map(Series.Sample::y), marked).toList(), maxSteps);
    }

    private Stream<Series.Sample> samples() {
        return series.stream().flatMap(line -> line.samples().stream());
    }
}
