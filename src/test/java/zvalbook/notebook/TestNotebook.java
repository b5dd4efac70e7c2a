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
import zvalbook.heap.Profile;
import zvalbook.view.Display;
import zvalbook.vm.VmThread;
import zvalbook.vm.tier.Tier;

/** A session with the audit on, whose cells' outputs a test can read. */
final class TestNotebook {
    final Session session;
    final Deque<String> input = new ArrayDeque<>();
    private int count;

    TestNotebook() {
        this(Profile.DEFAULT);
    }

    TestNotebook(Profile profile) {
        this(profile, Tier.Policy.HOT);
    }

    TestNotebook(Profile profile, Tier.Policy tier) {
        session = new Session(profile, true, tier);
    }

    /** Runs cells that must all succeed, and returns the outputs of the last. */
    Outputs run(String... cells) {
        Outputs last = null;
        for (String cell : cells) {
            last = attempt(cell);
            assertThat(last.failure).as(cell).isNull();
        }
        return last;
    }

    Outputs attempt(String cell) {
        return attempt(cell, new Outputs());
    }

    Outputs attempt(String cell, Outputs outputs) {
        return VmThread.call(() -> {
            session.run(cell, ++count, outputs);
            return outputs;
        });
    }

    /** Runs a cell that would never end, and interrupts it again and again, as the kernel does. */
    Outputs interrupt(String cell) throws InterruptedException {
        CompletableFuture<Outputs> running = CompletableFuture.supplyAsync(() -> attempt(cell));
        for (int millis = 500; !running.isDone(); millis = 20) {
            TimeUnit.MILLISECONDS.sleep(millis);
            session.interrupt();
        }
        return running.join();
    }

    /** One row of the HTML table, as the text of its cells. */
    record Row(String type, String value, String refcount, String bytes, String block, String change) {}

    class Outputs implements Frontend {
        final List<String> order = new ArrayList<>();
        final List<Display> displays = new ArrayList<>();
        final List<String> prompts = new ArrayList<>();
        String stdout = "";
        String stderr = "";

        @Nullable
        String result;

        @Nullable
        Failure failure;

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

        String text() {
            return displays.get(displays.size() - 1).text();
        }

        String html() {
            return displays.get(displays.size() - 1).html();
        }

        String traceback() {
            return String.join("\n", failure.traceback()).replaceAll("\u001b\\[\\d+m", "");
        }

        List<String> footer() {
            return text().lines()
                    .dropWhile(line -> !line.matches("(\\d+ zvals? × |VM stack ).*"))
                    .flatMap(line -> Pattern.compile(" · ").splitAsStream(line))
                    .toList();
        }

        /** The symbols of the rows that no section holds. */
        List<String> symbolsInView() {
            return rows().stream()
                    .filter(row -> row.getParentNode()
                            .getParentNode()
                            .getParentNode()
                            .getNodeName()
                            .equals("div"))
                    .map(row -> row.getFirstChild().getTextContent())
                    .toList();
        }

        Row row(String symbol) {
            List<String> cells = children(element(symbol), "td").stream()
                    .map(cell -> children(cell, "summary").stream().findFirst().orElse(cell))
                    .map(Element::getTextContent)
                    .toList();
            return new Row(cells.get(1), cells.get(2), cells.get(3), cells.get(4), cells.get(5), cells.get(6));
        }

        Element element(String symbol) {
            return rows().stream()
                    .filter(row -> row.getFirstChild().getTextContent().equals(symbol))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no row for " + symbol + " in\n" + text()));
        }

        Element document() {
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
    static List<Element> children(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
