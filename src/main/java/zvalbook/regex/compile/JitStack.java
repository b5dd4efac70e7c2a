package zvalbook.regex.compile;

/** The words of stack that PCRE2's JIT keeps for backtracking into each construct, as measured on x86-64. */
final class JitStack {
    static final int ROUND = 1;
    static final int CAPTURE = 2;
    static final int ALTERNATION = 2;
    static final int OPTIONAL = 1;
    static final int LAZY_REPEAT = 1;
    static final int GREEDY_REPEAT = 2;
    static final int CALL = 2;

    private JitStack() {}
}
