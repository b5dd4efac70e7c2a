package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.cell.Frontend;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Display;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.VmThread;

/** A session with the audit on, whose cells' outputs a test can read. */
public final class TestNotebook {
    public final Session session;
    public final Deque<String> input = new ArrayDeque<>();
    private int count;

    public TestNotebook() {
        this(Profile.DEFAULT);
    }

    public TestNotebook(Profile profile) {
        this(profile, TierPolicy.HOT);
    }

    public TestNotebook(Profile profile, TierPolicy tier) {
        session = new Session(profile, true, tier);
    }

    /** Runs cells that must all succeed, and returns the outputs of the last. */
    public Outputs run(String... cells) {
        Outputs last = null;
        for (String cell : cells) {
            last = attempt(cell);
            assertThat(last.failure).as(cell).isNull();
        }
        return last;
    }

    public Outputs attempt(String cell) {
        return attempt(cell, new Outputs());
    }

    public Outputs attempt(String cell, Outputs outputs) {
        return VmThread.call(() -> {
            session.run(cell, ++count, outputs);
            return outputs;
        });
    }

    /** Runs a cell that would never end, and interrupts it again and again, as the kernel does. */
    public Outputs interrupt(String cell) throws InterruptedException {
        CompletableFuture<Outputs> running = CompletableFuture.supplyAsync(() -> attempt(cell));
        for (int millis = 500; !running.isDone(); millis = 20) {
            TimeUnit.MILLISECONDS.sleep(millis);
            session.interrupt();
        }
        return running.join();
    }

    /** One row of the HTML table, as the text of its cells. */
    public record Row(String type, String value, String refcount, String bytes, String block, String change) {}

    public class Outputs implements Frontend {
        public final List<String> order = new ArrayList<>();
        public final List<Display> displays = new ArrayList<>();
        public final List<String> prompts = new ArrayList<>();
        public String stdout = "";
        public String stderr = "";

        public @Nullable String result;

        public @Nullable Failure failure;

        @Override
        public void stdout(String text) {
            order.add("stdout");
            stdout += text;
        }

        @Override
        public void stderr(String text) {
            order.add("stderr");
            stderr += text;
        }

        @Override
        public void display(Display display) {
            order.add("display");
            displays.add(display);
        }

        @Override
        public void result(Display display) {
            order.add("result");
            result = display.text();
        }

        @Override
        public void error(Failure error) {
            order.add("error");
            failure = error;
        }

        @Override
        public Optional<String> readLine(String prompt) {
            prompts.add(prompt);
            return Optional.ofNullable(input.poll());
        }

        public String text() {
            return displays.get(displays.size() - 1).text();
        }

        public String html() {
            return displays.get(displays.size() - 1).html();
        }

        public String traceback() {
            return String.join("\n", failure.traceback()).replaceAll("\u001b\\[\\d+m", "");
        }

        public List<String> footer() {
            return text().lines()
                    .dropWhile(line -> !line.matches("(\\d+ zvals? × |VM stack ).*"))
                    .flatMap(line -> Pattern.compile(" · ").splitAsStream(line))
                    .toList();
        }

        /** The symbols of the rows that no section holds. */
        public List<String> symbolsInView() {
            return rows().stream()
                    .filter(row -> row.getParentNode()
                            .getParentNode()
                            .getParentNode()
                            .getNodeName()
                            .equals("div"))
                    .map(row -> row.getFirstChild().getTextContent())
                    .toList();
        }

        public Row row(String symbol) {
            List<String> cells = children(element(symbol), "td").stream()
                    .map(cell -> children(cell, "summary").stream().findFirst().orElse(cell))
                    .map(Element::getTextContent)
                    .toList();
            return new Row(cells.get(1), cells.get(2), cells.get(3), cells.get(4), cells.get(5), cells.get(6));
        }

        public Element element(String symbol) {
            return rows().stream()
                    .filter(row -> row.getFirstChild().getTextContent().equals(symbol))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no row for " + symbol + " in\n" + text()));
        }

        public Element document() {
            String xml = html().replace("<br>", "<br/>").replace("<details open>", "<details open='open'>");
            try {
                return DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(xml)))
                        .getDocumentElement();
            } catch (IOException | ParserConfigurationException | SAXException e) {
                throw new AssertionError("not well formed: " + xml, e);
            }
        }

        private List<Element> rows() {
            return children(document(), "tr").stream()
                    .filter(row -> row.getParentNode().getNodeName().equals("tbody"))
                    .toList();
        }
    }

    /** All elements of a name below a parent, in document order. */
    public static List<Element> children(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
