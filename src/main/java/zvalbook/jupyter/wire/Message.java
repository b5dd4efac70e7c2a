package zvalbook.jupyter.wire;

import java.util.List;

/** A message from a client, with the routing frames that lead back to that client. */
public record Message(List<byte[]> identities, String type, Content header, Content content) {
    public String replyType() {
        return type.replace("_request", "_reply");
    }
}
