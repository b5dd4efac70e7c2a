package zvalbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.jupyter.TestClient.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.jupyter.TestClient.Received;
import zvalbook.jupyter.TestClient.Sent;
import zvalbook.jupyter.language.Debuggee;
import zvalbook.jupyter.language.Variable;

/** The debugger's requests, in the order and the form in which JupyterLab sends them. */
class DebuggerTest extends ServedKernelTestBase {
    @Test
    void itIsStartedBetweenInitializeAndDisconnect() {
        assertThat(body("debugInfo", "{}").get("isStarted").getAsBoolean()).isFalse();
        body("initialize", "{clientID: 'jupyterlab'}");
        body("attach", "{}");
        body("setExceptionBreakpoints", "{filters: []}");
        body("configurationDone", "{}");
        assertThat(body("modules", "{}")).isEqualTo(json("{modules: []}"));
        assertThat(body("debugInfo", "{}").get("isStarted").getAsBoolean()).isTrue();
        body("disconnect", "{restart: false}");
        assertThat(body("debugInfo", "{}").get("isStarted").getAsBoolean()).isFalse();
    }

    @Test
    void aContainerOpensLevelByLevel() {
        kernel.variables = List.of(box("outer", box("inner", leaf("1"))));
        JsonArray inner = open(numberOf(list(), 0));
        assertThat(open(numberOf(inner, 0))).containsExactly(json("{name: 'x', value: '1', variablesReference: 0}"));
    }

    @Test
    void aContainerKeepsItsNumberUntilSomethingInItChanges() {
        kernel.variables = List.of(box("same", leaf("1")), box("changing", box("inner", leaf("2"))));
        JsonArray before = list();
        kernel.variables = List.of(box("same", leaf("1")), box("changing", box("inner", leaf("3"))));
        JsonArray after = list();

        assertThat(numberOf(after, 0)).isEqualTo(numberOf(before, 0));
        assertThat(numberOf(after, 1)).isNotEqualTo(numberOf(before, 1));
        assertThat(ask("variables", "{variablesReference: " + numberOf(before, 1) + "}")
                        .text("message"))
                .contains("has changed");
    }

    @Test
    void variablesAreListedWhileACellRuns() {
        kernel.variables = List.of(leaf("1"));
        Sent cell = client.submit("wait", "{}");
        client.awaitOutput(cell, "execute_input");
        assertThat(list()).hasSize(1);
        kernel.gate.release();
        assertThat(client.await(cell).status()).isEqualTo("ok");
    }

    /** The hashes are those that JupyterLab's own murmur2() gives. */
    @ParameterizedTest
    @CsvSource({"a, 2456313694", "ab, 446775395", "é!, 1526653904", "'echo 1;\\r\\n// 中文', 3663926361"})
    void aCellHasThePathThatJupyterLabWorksOut(String code, String hash) {
        JsonObject info = body("debugInfo", "{}");
        assertThat(dump(code))
                .isEqualTo(info.get("tmpFilePrefix").getAsString()
                        + hash
                        + info.get("tmpFileSuffix").getAsString());
    }

    @Test
    void breakpointsAreListedWhereTheyLandedUntilTheClientDisconnects() {
        String path = dump("code");
        assertThat(body("setBreakpoints", "{source: {path: '%s'}, breakpoints: [{line: 2}]}".formatted(path)))
                .isEqualTo(json("{breakpoints: [{verified: true, line: 3, source: {path: '%s'}}]}".formatted(path)));
        assertThat(kernel.debuggee.marked).containsExactly(new Debuggee.CellCode("code"));
        assertThat(body("debugInfo", "{}").getAsJsonArray("breakpoints"))
                .containsExactly(json("{source: '%s', breakpoints: [{line: 3}]}".formatted(path)));
        assertThat(body("source", "{source: {path: '%s'}}".formatted(path))).isEqualTo(json("{content: 'code'}"));

        body("disconnect", "{}");
        assertThat(body("debugInfo", "{}").getAsJsonArray("breakpoints")).isEmpty();
    }

    @Test
    void aSlowQuestionDoesNotHoldUpAnInterrupt() {
        Sent slow = client.send("control", "debug_request", "{command: 'evaluate', arguments: {expression: 'wait'}}");
        assertThat(client.request("control", "interrupt_request", "{}").status())
                .isEqualTo("ok");
        kernel.debuggee.gate.release();
        assertThat(client.await(slow).reply().get("success").getAsBoolean()).isTrue();
    }

    @Test
    void jupyterLabsConsoleGetsARefusalAsItsResult() {
        body("initialize", "{clientID: 'jupyterlab'}");
        assertThat(body("evaluate", "{expression: 'x', context: 'repl'}"))
                .isEqualTo(json("{result: 'not stopped', variablesReference: 0}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stepBack       | {threadId: 1}      | stepBack is not supported
            stepIn         | {threadId: 1}      | not stopped
            evaluate       | {expression: "x"}  | not stopped
            setBreakpoints | {breakpoints: [{line: 1, logMessage: "x"}]} | log points are not supported
            setExceptionBreakpoints | {filters: ["some"]} | The filters for exceptions are all
            variables      | {}                 | is missing
            setBreakpoints | {breakpoints: [1]} | must be an array of objects
            """)
    void aRequestThatCannotBeServedFailsAlone(String command, String arguments, String reason) {
        Received response = ask(command, arguments);
        assertThat(response.get("success").getAsBoolean()).isFalse();
        assertThat(response.text("message")).contains(reason);
        assertThat(list()).isEmpty();
    }

    private static Variable leaf(String value) {
        return new Variable("x", value, List.of());
    }

    private static Variable box(String name, Variable child) {
        return new Variable(name, "a box", List.of(child));
    }

    private static int numberOf(JsonArray variables, int index) {
        return variables.get(index).getAsJsonObject().get("variablesReference").getAsInt();
    }

    private String dump(String code) {
        return body("dumpCell", "{code: '" + code + "'}").get("sourcePath").getAsString();
    }

    private JsonArray list() {
        return body("inspectVariables", "{}").getAsJsonArray("variables");
    }

    private JsonArray open(int number) {
        return body("variables", "{variablesReference: " + number + "}").getAsJsonArray("variables");
    }

    private JsonObject body(String command, String arguments) {
        Received response = ask(command, arguments);
        assertThat(response.get("success").getAsBoolean()).as("%s", response).isTrue();
        return response.get("body").getAsJsonObject();
    }

    private Received ask(String command, String arguments) {
        String request = "{type: 'request', seq: 7, command: '%s', arguments: %s}".formatted(command, arguments);
        Received response = client.request("control", "debug_request", request).reply();
        assertThat(response.type()).isEqualTo("debug_reply");
        assertThat(response.text("command")).isEqualTo(command);
        assertThat(response.get("request_seq").getAsInt()).isEqualTo(7);
        return response;
    }
}
