package zvalbook.jupyter;

import java.util.List;

/** A message from a client, with the routing frames that lead back to that client. */
record Message(List<byte[]> identities, String type, Content header, Content content) {
    String replyType() {
        return type.replace("_request", "_reply");
    }
}
