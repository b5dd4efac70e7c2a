package zvalbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.jupyter.TestClient.json;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.jupyter.TestClient.Received;

class RequestsTest extends ServedKernelTestBase {
    @Test
    void kernelInfoIsServedOnShellAndControl() {
        Received info = client.request("control", "kernel_info_request", "{}").reply();
        assertThat(info.type()).isEqualTo("kernel_info_reply");
        assertThat(info.text("protocol_version")).isEqualTo("5.5");
        assertThat(info.text("language_info", "file_extension")).isEqualTo(".toy");
        assertThat(ask("kernel_info", "{}")).isEqualTo(info.content());
    }

    @Test
    void aSecondClientIsWelcomedAndServed() {
        try (TestClient second = new TestClient(connection)) {
            assertThat(second.execute("out two").stream("stdout")).isEqualTo("two");
        }
    }

    @Test
    void positionsCountCodePoints() {
        assertThat(ask("complete", "{code: '😀😀 a😀c', cursor_pos: 5}"))
                .isEqualTo(json("{status: 'ok', matches: ['a😀!'], cursor_start: 3, cursor_end: 5, metadata:"
                        + " {_jupyter_types_experimental: [{text: 'a😀!', type: 'word', start: 3, end: 5}]}}"));
        assertThat(ask("inspect", "{code: '😀ab', cursor_pos: 2, detail_level: 1}"))
                .isEqualTo(json("{status: 'ok', found: true, data: {'text/plain': '😀atrue'}, metadata: {}}"));
    }

    @Test
    void aCursorOutsideTheCodeMovesToItsEdge() {
        assertThat(ask("complete", "{code: 'ab', cursor_pos: 99}")
                        .get("cursor_end")
                        .getAsInt())
                .isEqualTo(2);
        assertThat(ask("inspect", "{code: 'ab', cursor_pos: -1}"))
                .isEqualTo(json("{status: 'ok', found: false, data: {}, metadata: {}}"));
    }

    @Test
    void onlyIncompleteCodeHasAnIndent() {
        assertThat(ask("is_complete", "{code: '{'}")).isEqualTo(json("{status: 'incomplete', indent: '  '}"));
        assertThat(ask("is_complete", "{code: 'a'}")).isEqualTo(json("{status: 'complete'}"));
    }

    @Test
    void historyIsServedByTailRangeAndSearch() {
        List.of("result a", "out b", "result a").forEach(client::execute);
        client.execute("out unstored", "{store_history: false}");
        assertThat(history("'tail', n: 2")).isEqualTo("[[1,2,'out b'],[1,3,'result a']]");
        assertThat(history("'tail', n: 2, output: true")).isEqualTo("[[1,2,['out b',null]],[1,3,['result a','a']]]");
        assertThat(history("'range', session: 1, start: 2, stop: 3")).isEqualTo("[[1,2,'out b']]");
        assertThat(history("'range', session: -1")).isEqualTo("[]");
        assertThat(history("'search', pattern: 'r*t ?'")).isEqualTo("[[1,1,'result a'],[1,3,'result a']]");
        assertThat(history("'search', pattern: '*', unique: true")).isEqualTo("[[1,2,'out b'],[1,3,'result a']]");
        assertThat(history("'search', pattern: 'out'")).isEqualTo("[]");
    }

    @Test
    void thereAreNoComms() {
        assertThat(ask("comm_info", "{}")).isEqualTo(json("{status: 'ok', comms: {}}"));
        List<Received> outputs = client.outputs(client.send("shell", "comm_open", "{comm_id: 'c', target_name: 't'}"));
        assertThat(outputs).extracting(Received::type).containsExactly("comm_close");
        assertThat(outputs.get(0).text("comm_id")).isEqualTo("c");
    }

    @Test
    void aBadRequestIsAnsweredWithItsCause() {
        assertThat(ask("execute", "{}").get("evalue").getAsString()).isEqualTo("\"code\" is missing");
        assertThat(ask("complete", "{code: 1}").get("evalue").getAsString()).isEqualTo("\"code\" must be a string");
        assertThat(ask("dance", "{}").get("evalue").getAsString()).isEqualTo("dance_request is not supported");
    }

    private JsonObject ask(String name, String content) {
        return client.request("shell", name + "_request", content).reply().content();
    }

    private String history(String query) {
        return ask("history", "{hist_access_type: " + query + "}")
                .get("history")
                .toString()
                .replace('"', '\'');
    }
}
