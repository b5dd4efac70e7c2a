package zvalbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.jupyter.TestClient.json;

import org.junit.jupiter.api.Test;
import zvalbook.jupyter.TestClient.Exchange;
import zvalbook.jupyter.TestClient.Sent;

class ExecutionTest extends ServedKernelTestBase {
    /** JupyterLab's server does this after each restart, with its requests for the kernel's info. */
    @Test
    void aClientThatLeavesWithRequestsQueuedHoldsUpNoOther() {
        try (TestClient leaver = new TestClient(connection)) {
            TestClient.Sent running = leaver.submit("wait", "{}");
            leaver.submit("out unread", "{}");
            leaver.submit("out unread", "{}");
            leaver.awaitOutput(running, "execute_input");
        }
        TestClient.Sent next = client.submit("out served", "{}");
        client.request("control", "kernel_info_request", "{}");
        kernel.gate.release();
        assertThat(client.await(next).stream("stdout")).isEqualTo("served");
    }

    @Test
    void outputsKeepTheirOrder() {
        Exchange cell = client.execute("out é😀;err b;show c;out d;result e");
        assertThat(cell.types())
                .containsExactly("execute_input", "stream", "stream", "display_data", "stream", "execute_result");
        assertThat(cell.stream("stdout")).isEqualTo("é😀d");
        assertThat(cell.outputs().get(3).get("data")).isEqualTo(json("{'text/html': '<b>c</b>', 'text/plain': 'c'}"));
        assertThat(cell.outputs().get(5).content())
                .isEqualTo(json("{data: {'text/plain': 'e'}, metadata: {}, execution_count: 1}"));
        assertThat(cell.reply().content())
                .isEqualTo(json("{status: 'ok', execution_count: 1, user_expressions: {}, payload: []}"));
    }

    @Test
    void textArrivesWhileTheCellRuns() {
        Sent cell = client.submit("out early;wait", "{}");
        assertThat(client.awaitOutput(cell, "stream").text("text")).isEqualTo("early");
        kernel.gate.release();
        assertThat(client.await(cell).status()).isEqualTo("ok");
    }

    @Test
    void aFloodIsBatchedAndCutBetweenCharactersAndTheDisplayStillArrives() {
        Exchange cell = client.execute("flood €;show table");
        assertThat(cell.stream("stdout")).isEqualTo("€".repeat(666_666 + 3999));
        assertThat(cell.stream("stderr")).containsOnlyOnce("Output cut").contains("329,335 characters left out");
        assertThat(cell.types()).hasSizeLessThan(1000).endsWith("display_data");
        assertThat(client.execute("out next").stream("stdout")).isEqualTo("next");
    }

    @Test
    void aFloodThatEndsInAnErrorLeavesOnlyItsStartAndItsEnd() {
        Exchange cell = client.execute("flood €;fail why");
        assertThat(cell.stream("stdout")).isEqualTo("€".repeat(13_999));
        assertThat(cell.stream("stderr")).containsOnlyOnce("Output cut").contains("986,001 characters left out");
    }

    @Test
    void alternatingStreamsLoseNothingAndStayBelowTheMessageLimit() {
        Exchange cell = client.execute("alternate");
        assertThat(cell.stream("stdout")).hasSize(10_000);
        assertThat(cell.stream("stderr")).hasSize(10_000);
        assertThat(cell.outputs()).hasSizeLessThan(3000);
    }

    @Test
    void anErrorIsPublishedAndRepliedAndOutputMayFollow() {
        Exchange cell = client.execute("fail why;show table");
        assertThat(cell.types()).containsExactly("execute_input", "error", "display_data");
        assertThat(cell.reply().content())
                .isEqualTo(json("{status: 'error', execution_count: 1, ename: 'Failure', evalue: 'why',"
                        + " traceback: ['Failure: why']}"));
    }

    @Test
    void aCrashOfTheKernelEndsOnlyTheCell() {
        assertThat(client.execute("crash on purpose").reply().text("ename")).isEqualTo("InternalError");
        assertThat(client.execute("out alive").stream("stdout")).isEqualTo("alive");
    }

    @Test
    void cellsRunOnAVeryLargeStack() {
        assertThat(client.execute("recurse 2000000").stream("stdout")).isEqualTo("depth 2000000");
    }

    @Test
    void onlyStoredCellsAreCountedAndSilentOnesShowNothing() {
        client.execute("out a");
        Exchange silent = client.execute("out a;show b;result c;fail d", "{silent: true, store_history: true}");
        assertThat(silent.outputs()).isEmpty();
        assertThat(silent.reply().text("execution_count")).isEqualTo("1");
        Exchange unstored = client.execute("out a", "{store_history: false}");
        assertThat(unstored.stream("stdout")).isEqualTo("a");
        assertThat(unstored.reply().text("execution_count")).isEqualTo("1");
        assertThat(client.execute("out a").reply().text("execution_count")).isEqualTo("2");
    }

    @Test
    void userExpressionsSucceedOrFailAlone() {
        Exchange cell = client.execute("", "{user_expressions: {a: 'bad', b: 'x'}}");
        assertThat(cell.reply().text("user_expressions", "a", "ename")).isEqualTo("Failure");
        assertThat(cell.reply().get("user_expressions", "b"))
                .isEqualTo(json("{status: 'ok', data: {'text/plain': '=x'}, metadata: {}}"));
    }

    @Test
    void anErrorAbortsQueuedCellsButNotOtherRequestsOrLaterCells() {
        Sent failing = client.submit("wait;fail now", "{}");
        Sent queued = client.submit("out queued", "{}");
        Sent question = client.send("shell", "is_complete_request", "{code: ''}");
        client.awaitOutput(failing, "execute_input");
        client.request("control", "kernel_info_request", "{}");
        kernel.gate.release();
        assertThat(client.await(failing).status()).isEqualTo("error");
        Sent later = client.submit("out later", "{}");
        assertThat(client.await(queued).status()).isEqualTo("aborted");
        assertThat(client.await(question).status()).isEqualTo("complete");
        assertThat(client.await(later).status()).isEqualTo("ok");
        assertThat(kernel.executed).doesNotContain("out queued");
    }

    @Test
    void withoutStopOnErrorTheQueueRuns() {
        Sent failing = client.submit("fail now", "{stop_on_error: false}");
        Sent queued = client.submit("out queued", "{}");
        client.await(failing);
        assertThat(client.await(queued).stream("stdout")).isEqualTo("queued");
    }

    @Test
    void inputIsAskedForAndCanEnd() {
        Sent cell = client.submit("ask name?;ask more?", "{allow_stdin: true}");
        assertThat(client.awaitPrompt()).isEqualTo("name?");
        client.answer("Zoë");
        assertThat(client.awaitPrompt()).isEqualTo("more?");
        client.answer("\u0004");
        assertThat(client.await(cell).stream("stdout")).isEqualTo("Zoë(none)");
    }

    @Test
    void inputEndsAtOnceWhenItIsNotAllowed() {
        assertThat(client.execute("ask ?", "{allow_stdin: false}").stream("stdout"))
                .isEqualTo("(none)");
    }

    @Test
    void aPromptCanBeInterrupted() {
        Sent cell = client.submit("ask ?", "{allow_stdin: true}");
        client.awaitPrompt();
        client.request("control", "interrupt_request", "{}");
        assertThat(client.await(cell).reply().text("ename")).isEqualTo("Interrupted");
    }

    @Test
    void anInterruptIsRepeatedUntilTheCellEndsAndSparesTheNext() {
        Sent cell = client.submit("loop;forget;loop", "{}");
        client.awaitOutput(cell, "execute_input");
        assertThat(client.ping("still there?")).isEqualTo("still there?");
        assertThat(client.request("control", "interrupt_request", "{}").status())
                .isEqualTo("ok");
        assertThat(client.await(cell).reply().text("ename")).isEqualTo("Interrupted");
        assertThat(client.request("control", "interrupt_request", "{}").status())
                .isEqualTo("ok");
        assertThat(client.execute("out a").status()).isEqualTo("ok");
    }
}
