package zvalbook.view.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.view.diagram.layout.Point;
import zvalbook.view.diagram.layout.Rect;
import zvalbook.view.kit.Sheet;

class ChartTest {
    private static final Axis ACROSS = Axis.linear("Opcodes", AxisUnit.COUNT);
    private static final Axis UPRIGHT = Axis.linear("Bytes", AxisUnit.BYTES);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COUNT | false | 3 70          | 0, 20, 40, 60, 80
            COUNT | false | 0             | 0, 1
            COUNT | false | -30 90000     | -50k, 0, 50k, 100k
            BYTES | false | 216 2616      | 0, 1 KiB, 2 KiB, 3 KiB
            BYTES | false | 2000000       | 0, 512 KiB, 1 MiB, 1.5 MiB, 2 MiB
            COUNT | true  | 10 1000       | 10, 100, 1000
            COUNT | true  | 0 10 1000     | 0, 10, 100, 1000
            BYTES | true  | 376 20536     | 256 B, 1 KiB, 4 KiB, 16 KiB, 64 KiB
            BYTES | true  | -8 8          | -8 B, -4 B, 0, 4 B, 8 B
            """)
    void ticksAreRound(AxisUnit unit, boolean logarithmic, String values, String ticks) {
        Ruler ruler = Ruler.rounded(
                new Axis("", unit, logarithmic),
                Stream.of(values.split(" ", -1)).map(Long::valueOf).toList(),
                5);
        assertThat(String.join(", ", ruler.ticks().stream().map(unit::label).toList()))
                .isEqualTo(ticks);
    }

    @Test
    void everyValueLiesOnItsAxisInOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            boolean signed = round % 5 == 0;
            List<Long> values = LongStream.range(0, 1 + random.nextInt(4))
                    .map(i -> (signed ? random.nextLong() : random.nextLong() >>> 1) >> random.nextInt(64))
                    .sorted()
                    .boxed()
                    .toList();
            Axis axis = new Axis("", AxisUnit.values()[round % 2], random.nextBoolean());
            Ruler ruler = Ruler.tight(axis, values, 3 + random.nextInt(8));
            assertThat(values.stream().map(ruler::fractionOf).toList())
                    .as("%s on %s", values, ruler)
                    .isSorted()
                    .allMatch(fraction -> fraction >= 0 && fraction <= 1);
        }
    }

    @Test
    void labelsStayInsideAndApart() {
        Random random = new Random(2);
        LabelPlacer placer = new LabelPlacer(new Rect(0, 0, 300, 150));
        List<Rect> placed = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            placer.place(new Point(random.nextInt(301), random.nextInt(151)), 20 + random.nextInt(100))
                    .ifPresent(placed::add);
        }
        assertThat(placed).hasSizeBetween(10, 99).allSatisfy(box -> {
            assertThat(box.x() >= 0 && box.y() >= 0 && box.right() <= 300 && box.bottom() <= 150)
                    .isTrue();
            assertThat(placed)
                    .filteredOn(other -> box.x() < other.right() && other.x() < box.right())
                    .filteredOn(other -> box.y() < other.bottom() && other.y() < box.bottom())
                    .hasSize(1);
        });
    }

    @Test
    void aLongSeriesIsThinnedAndKeepsItsPeak() {
        List<Series.Sample> samples = LongStream.range(0, 200_000)
                .mapToObj(x -> new Series.Sample(x, x == 77_777 ? 4096 : x % 100))
                .toList();
        Sheet.Drawing drawing = Chart.of(new Plot(
                ACROSS,
                UPRIGHT,
                List.of(new Series("a <b>", 0, Series.Join.AREA, samples)),
                List.of(Marker.point(77_777, 4096, "peak & more"), Marker.event(5, ""), Marker.level(2048, "limit"))));
        String html = drawing.html().render();
        String svg = new String(Base64.getDecoder().decode(html.replaceAll("(?s).*base64,([^\"]*)\".*", "$1")), UTF_8);
        assertThat(svg).hasSizeLessThan(60_000).contains("a &lt;b&gt;", "peak &amp; more");
        assertThat(drawing.lines())
                .contains("  at 77777: peak & more", "  at 2 KiB: limit")
                .anyMatch(line -> line.matches(" +4 KiB \\| +\\*"))
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void aPlotOfNothingHasItsAxes() {
        assertThat(Chart.of(new Plot(ACROSS, UPRIGHT, List.of(), List.of())).lines())
                .startsWith("Bytes");
    }

    @Test
    void barsShareTheirPanelsRangeAndNoneVanishes() {
        Sheet.Drawing bars = BarChart.of(
                List.of(new BarChart.Subject("a", 0), new BarChart.Subject("b", 1), new BarChart.Subject("c", 2)),
                List.of(new BarChart.Panel("Kept", AxisUnit.BYTES, List.of(800L, -200L, 1L))));
        assertThat(bars.lines()).containsExactly("   Kept", "a  |########", "b  |--", "c  |#");
    }
}
