package zvalbook.library.json;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.json.JsonScanner.Token;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.runtime.bind.Call;

/** Builds PHP's values from JSON's tokens. */
final class JsonReader {
    /** What JSON's objects become. With NOTHING the text is only checked. */
    enum Target {
        OBJECTS,
        ARRAYS,
        NOTHING
    }

    /** Nesting that overflows the parser's stack is a syntax error, whatever depth the caller allows. */
    private static final int MAX_SYMBOLS = 9999;

    private static final int SYMBOLS_OF_CONTAINER = 4;

    private final Call call;
    private final Heap heap;
    private final JsonScanner scanner;
    private final Target target;

    /** What is owned while the parts inside it are read, so that an error can release it. */
    private final Deque<Value> unfinished = new ArrayDeque<>();

    JsonReader(Call call, PhpString json, JsonFlags flags, Target target) {
        this.call = call;
        this.heap = call.heap();
        this.scanner = new JsonScanner(call, json, flags);
        this.target = target;
    }

    Value readDocument(int maxDepth) throws JsonError.Failure {
        try {
            unfinished.push(read(scanner.next(), maxDepth, 1));
            expect(scanner.next(), Token.END);
            return unfinished.pop();
        } finally {
            unfinished.forEach(heap::releaseTemporary);
        }
    }

    /** {@code stacked} is how many symbols the engine's Bison parser has on its stack before the value. */
    private Value read(Token token, int depthLeft, int stacked) throws JsonError.Failure {
        call.pollInterrupt();
        boolean opens = token == Token.OPEN_ARRAY || token == Token.OPEN_OBJECT;
        if (depthLeft <= 1 && opens) {
            throw new JsonError.Failure(JsonError.DEPTH);
        }
        if (stacked + (opens ? SYMBOLS_OF_CONTAINER : 1) > MAX_SYMBOLS) {
            throw new JsonError.Failure(JsonError.SYNTAX);
        }
        return switch (token) {
            case SCALAR -> scanner.scalar();
            case STRING, DIGITS -> string(scanner.text());
            case OPEN_ARRAY -> readMembers(Token.CLOSE_ARRAY, depthLeft - 1, stacked);
            case OPEN_OBJECT -> readMembers(Token.CLOSE_OBJECT, depthLeft - 1, stacked);
            default -> throw new JsonError.Failure(JsonError.SYNTAX);
        };
    }

    /** The engine's scanner makes each string even if the text is only checked. */
    private PhpString string(String text) {
        if (text.isEmpty()) {
            return PhpString.EMPTY;
        }
        if (target != Target.NOTHING) {
            return heap.newString(text);
        }
        heap.scratch(PhpString.bytesFor(text.length())).close();
        return PhpString.EMPTY;
    }

    private Value readMembers(Token close, int depthLeft, int stacked) throws JsonError.Failure {
        boolean makesObject = close == Token.CLOSE_OBJECT && target == Target.OBJECTS;
        Token token = scanner.next();
        if (closes(token, close)) {
            return makesObject ? call.vm().newObject("stdClass") : PhpArray.EMPTY;
        }
        Value container = null;
        while (true) {
            PhpString key = null;
            if (close == Token.CLOSE_OBJECT) {
                expect(token, Token.STRING);
                key = string(scanner.text());
                unfinished.push(key);
                expect(scanner.next(), Token.COLON);
                token = scanner.next();
            }
            // Two symbols each wait for the bracket, for the earlier members, and for the key.
            Value member = read(token, depthLeft, stacked + 2 + (container == null ? 0 : 2) + (key == null ? 0 : 2));
            if (key != null) {
                unfinished.pop();
            }
            if (container == null) {
                // PHP's parser makes the object only after its first member, which shows in the order of handles.
                container = newContainer(makesObject);
                unfinished.push(container);
            }
            add(container, key, member);
            token = scanner.next();
            if (closes(token, close)) {
                return unfinished.pop();
            }
            expect(token, Token.COMMA);
            token = scanner.next();
        }
    }

    private Value newContainer(boolean isObject) {
        if (target == Target.NOTHING) {
            return Tag.NULL;
        }
        return isObject ? call.vm().newObject("stdClass") : heap.newArray(0);
    }

    /** The key and the member are owned. */
    private void add(Value container, @Nullable PhpString key, Value member) throws JsonError.Failure {
        if (key == null) {
            if (container instanceof PhpArray list) {
                list.push(member);
            }
            return;
        }
        if (container instanceof PhpObject && !key.isEmpty() && key.byteAt(0) == 0) {
            heap.release(key);
            heap.releaseTemporary(member);
            throw new JsonError.Failure(JsonError.INVALID_PROPERTY_NAME);
        }

        if (container instanceof PhpObject object) {
            call.handlersOf(object).writableProperties().put(key, member);
        } else if (container instanceof PhpArray array) {
            array.put(ArrayKeys.normalize(key), member);
        }
        heap.release(key);
    }

    private static boolean closes(Token token, Token close) throws JsonError.Failure {
        if (token != close && (token == Token.CLOSE_ARRAY || token == Token.CLOSE_OBJECT)) {
            throw new JsonError.Failure(JsonError.STATE_MISMATCH);
        }
        return token == close;
    }

    private static void expect(Token token, Token wanted) throws JsonError.Failure {
        if (token != wanted) {
            throw new JsonError.Failure(JsonError.SYNTAX);
        }
    }
}
