package zvalbook.view.trace;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.span;
import static j2html.TagCreator.style;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.diagram.StepPictures;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/**
 * What {@code %%step} shows: the code, what one step did, and the diagram that it left, with buttons to go back and on.
 *
 * <p>It needs no script. Each step is a radio button, and a style sheet shows the elements that have the checked one's
 * class. A form keeps its buttons apart from those of other forms, so nothing needs an id, and every stepper has the same
 * rules. The sanitizer of an untrusted notebook drops the style sheet, which leaves the form hidden and a list in view.
 */
public final class StepView {
    private static final int MAX_EVENTS = 9;
    private static final String DARK = "[data-jp-theme-light=false] .zv-steps ";

    private static final String RULES = """
            style+.zv-steps{display:block!important;max-width:808px;margin:0 0 4px}
            style+.zv-steps:not(:has([name=list]:checked))+.zv-list{display:none}
            .zv-steps .zv-some{display:none}
            .zv-bar{position:relative;display:flex;align-items:center;height:28px;padding-left:164px;margin-bottom:6px;user-select:none}
            .zv-bar label{cursor:pointer;margin:0}
            .zv-step{flex:0 1 22px;min-width:0;height:28px}
            .zv-step input{position:absolute;opacity:0;pointer-events:none}
            .zv-step::before{content:"";display:block;height:10px;margin:9px 1px;border-radius:2px;background:#2b7de9}
            .zv-step:has(:checked)::before{height:20px;margin:4px 1px;background:#f0a500}
            .zv-step:has(:checked)~.zv-step::before{background:rgba(128,128,128,.35)}
            .zv-step:has(:focus-visible)::before{outline:2px solid #2b7de9}
            .zv-button{position:absolute;top:0;left:0;box-sizing:border-box;width:74px;line-height:26px;text-align:center;border:1px solid rgba(128,128,128,.45);border-radius:4px}
            .zv-next{left:80px}
            .zv-bar>.zv-button{opacity:.7}
            .zv-step .zv-button{display:none;color:#fff;background:#1565c0;border-color:#1565c0;font-weight:600;z-index:1}
            .zv-step:has(+.zv-step :checked) .zv-back,.zv-step:has(:checked)+.zv-step .zv-next{display:block}
            .zv-bar .zv-all{margin-left:auto;padding-left:12px;white-space:nowrap}
            .zv-all input{vertical-align:-2px}
            .zv-panes{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,9fr);gap:12px;margin-bottom:6px}
            .zv-code{font:12px/17px var(--jp-code-font-family,monospace);padding:3px 0;border-radius:6px;background:rgba(128,128,128,.1)}
            .zv-line{position:relative;white-space:pre;overflow:hidden;text-overflow:ellipsis}
            .zv-running{position:absolute;inset:0;background:rgba(240,165,0,.28);border-left:3px solid #f0a500}
            .zv-number{display:inline-block;min-width:26px;margin-right:8px;text-align:right;opacity:.7}
            .zv-file{font-style:italic;opacity:.7}
            .zv-captions{display:grid;grid-template-columns:minmax(0,1fr);overflow-wrap:break-word}
            .zv-steps .zv-captions>div{display:block;grid-area:1/1;visibility:hidden}
            .zv-steps svg{display:block;max-width:100%;height:auto}
            .zv-steps text{white-space:pre}
            """;

    private final List<Trace.Step> steps;
    private final List<TraceRow> rows;

    /** Those of the steps that have a diagram: the first ones, and the last. */
    private final List<Integer> drawn;

    private final StepPictures pictures;

    private StepView(Trace trace, SourceLines source) {
        steps = trace.steps();
        drawn = IntStream.range(0, steps.size())
                .filter(at ->
                        steps.get(at).after() != null && steps.get(at).after().diagram() != null)
                .boxed()
                .toList();
        pictures = new StepPictures(
                drawn.stream().map(at -> steps.get(at).after().diagram()).toList());
        rows = spelledOut(TraceRow.of(trace, source));
    }

    public static Display of(Trace trace, SourceLines source) {
        StepView view = new StepView(trace, source);
        Sheet.Drawing list = TraceView.tableOf(view.rows);
        DomContent html = each(
                style(rawHtml(view.rules())),
                view.stepper(source),
                div(list.html()).withClass("zv-list"));
        Sheet sheet = new Sheet().add(new Sheet.Drawing(html, list.lines()));
        if (view.undrawnSteps() > 0) {
            sheet.note("The first " + (view.drawn.size() - 2) + " steps and the end are drawn. The list has the other "
                    + view.undrawnSteps() + ", folded.");
        }
        return sheet.footer(TraceView.totals(trace)).display();
    }

    /** Adds the zvals that each step wrote, since the list has no diagrams to show them. */
    private List<TraceRow> spelledOut(List<TraceRow> traced) {
        return IntStream.range(0, traced.size())
                .mapToObj(at ->
                        traced.get(at).spelledOut(drawn.contains(at) ? pictures.writes(drawn.indexOf(at)) : List.of()))
                .toList();
    }

    private long undrawnSteps() {
        return IntStream.range(0, steps.size())
                .filter(at -> !drawn.contains(at))
                .mapToLong(at -> Math.max(1, steps.get(at).span().folded()))
                .sum();
    }

    private String rules() {
        String shown = IntStream.range(0, drawn.size())
                .mapToObj(step -> ".zv-steps:has([value=\"" + step + "\"]:checked) .zv-" + step)
                .collect(Collectors.joining(","));
        return RULES + shown + "{display:block!important;visibility:visible!important}\n"
                + StepPictures.darkRules(DARK);
    }

    private DomContent stepper(SourceLines source) {
        List<DomContent> buttons = new ArrayList<>();
        List<DomContent> captions = new ArrayList<>();
        for (int step = 0; step < drawn.size(); step++) {
            DomContent radio = input().withType("radio")
                    .withName("step")
                    .withValue(Integer.toString(step))
                    .withCondChecked(step == 0);
            buttons.add(label(radio, buttons()).withClass("zv-step").withTitle(titleOf(step)));
            captions.add(div(caption(step)).withClass("zv-" + step));
        }
        DomContent all = label(input().withType("checkbox").withName("list"), text(" List"))
                .withClass("zv-all");
        List<Trace.Place> running =
                drawn.stream().map(at -> steps.get(at).span().place()).toList();
        return form(
                        div(buttons()).with(buttons).with(all).withClass("zv-bar"),
                        div(
                                        new CodeListing(running, source).html(this::classesOf),
                                        div().with(captions).withClass("zv-captions"))
                                .withClass("zv-panes"),
                        pictures.drawing(this::classesOf))
                .withClass("zv-steps")
                .withStyle("display:none")
                // Otherwise Enter on a button would submit the form, and so reload the page.
                .withMethod("dialog");
    }

    /** Those of the steps next to the checked one come to lie over the idle pair. */
    private static DomContent buttons() {
        return each(
                span("‹ Back").withClass("zv-button zv-back"), span("Next ›").withClass("zv-button zv-next"));
    }

    private String titleOf(int step) {
        int line = steps.get(drawn.get(step)).span().place().line();
        if (line == Trace.Place.START) {
            return "Start";
        }
        if (line == Trace.Place.END || (step == drawn.size() - 1 && undrawnSteps() > 0)) {
            return "End";
        }
        return "Step " + step + " of " + (drawn.size() - 2 + (endsEarly() ? 1 : 0) + undrawnSteps());
    }

    private boolean endsEarly() {
        return steps.get(steps.size() - 1).span().place().line() != Trace.Place.END;
    }

    private DomContent caption(int step) {
        TraceRow row = rows.get(drawn.get(step));
        Text title = Text.EMPTY.strong(titleOf(step));
        if (row.place().isEmpty()) {
            title = title.quiet(" · ").then(row.code());
        } else {
            title = title.quiet(" · after line " + row.place());
        }
        if (!row.frame().isEmpty()) {
            title = title.quiet(" · ").then(row.frame());
        }
        if (row.change() != 0) {
            title = title.quiet(" · ").strong(row.bytes()).quiet(" bytes");
        }
        List<Text> lines = new ArrayList<>(List.of(title));
        row.events().stream().limit(MAX_EVENTS).forEach(lines::add);
        if (row.events().size() > MAX_EVENTS) {
            lines.add(Text.EMPTY.quiet("… " + (row.events().size() - MAX_EVENTS) + " more in the list"));
        }
        return TraceView.stacked(lines);
    }

    /** The classes of an element that the steps with these bits show. */
    private String classesOf(long shownIn) {
        List<String> names = IntStream.range(0, drawn.size())
                .filter(step -> (shownIn >>> step & 1) != 0)
                .mapToObj(step -> " zv-" + step)
                .toList();
        return names.size() == drawn.size() ? "" : "zv-some" + String.join("", names);
    }
}
