package zvalbook.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brings a listing, phpdbg's or the {@code Disassembler}'s, into a form in which the two can be compared. That keeps
 * each function's counts, and each instruction's line, opcode, operands, flags and jump targets. A temporary is named
 * after the instruction that wrote it, since slots are numbered differently. phpdbg leaves out closures inside closures.
 */
final class Listing {
    private static final Pattern COUNTS = Pattern.compile("vars=\\d+, tmps=\\d+");
    private static final Pattern INSTRUCTION =
            Pattern.compile("L(\\d+) (\\d+) (?:(\\S+) = )?([A-Z_]+[A-Z])(.*)", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile(
            "string\\(\"(?:[^\"\\\\]|\\\\.)*+\"\\)|(?:int|float|bool|array|CV\\d+)\\(.*?\\)|\\(.*?\\)|\\S+:|[^\\s,]+");
    private static final Pattern VALUE = Pattern.compile("(string|int|float|bool|array|CV\\d+)\\(.*|null|\\S+:");
    private static final Pattern TEMPORARY = Pattern.compile("[TV]\\d+");
    private static final Pattern TARGET = Pattern.compile("\\d{4}");
    private static final Set<String> FLAGS = Set.of("(ref)", "(empty)", "(self)", "(parent)", "(static)");

    /** The engine has flags on these too, but does not print them all. */
    private static final Pattern WITHOUT_FLAGS =
            Pattern.compile("FETCH_DIM_.*|JMP_NULL|(ASSIGN|PRE|POST).*_STATIC_PROP.*");

    /** Their operands are the engine's bookkeeping, or kept elsewhere here: defaults, keys, names to fall back on. */
    private static final Set<String> WITHOUT_OPERANDS =
            Set.of("RECV_INIT", "DECLARE_CLASS", "DECLARE_ANON_CLASS", "DECLARE_CONST", "DECLARE_LAMBDA_FUNCTION");

    private record Step(int line, String result, String opcode, List<String> words) {}

    private final String counts;
    private final List<Step> steps = new ArrayList<>();
    /** From an instruction's number in the listing to its position without OP_DATA and NOP. */
    private final Map<Integer, Integer> positions = new HashMap<>();

    private Listing(String counts) {
        this.counts = counts;
    }

    /** One text for each function, sorted. */
    static List<String> normalise(String text) {
        List<Listing> functions = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            Matcher instruction = INSTRUCTION.matcher(line);
            Matcher counts = COUNTS.matcher(line);
            if (instruction.matches()) {
                functions.get(functions.size() - 1).add(instruction);
            } else if (counts.find()) {
                functions.add(new Listing(counts.group()));
            }
        }
        return functions.stream().map(Listing::write).sorted().toList();
    }

    private void add(Matcher instruction) {
        positions.put(Integer.valueOf(instruction.group(2)), steps.size());
        String opcode = instruction.group(4);
        List<String> words = new ArrayList<>();
        WORD.matcher(instruction.group(5)).results().forEach(word -> words.add(word.group()));
        if (opcode.equals("OP_DATA")) {
            steps.get(steps.size() - 1).words().addAll(words);
        } else if (!opcode.equals("NOP")) {
            String result = instruction.group(3) == null ? "" : instruction.group(3);
            steps.add(new Step(Integer.parseInt(instruction.group(1)), result, opcode, words));
        }
    }

    private String write() {
        StringJoiner text = new StringJoiner("\n");
        Map<String, Integer> writers = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            StringJoiner line = new StringJoiner(" ").add("line " + step.line() + ":");
            if (!step.result().isEmpty()) {
                line.add(
                        TEMPORARY.matcher(step.result()).matches()
                                ? step.result().substring(0, 1)
                                : step.result());
                line.add("=");
            }
            // phpdbg hooks into calls, which makes the engine choose its most general opcode for them.
            line.add(step.opcode().startsWith("DO_") ? "DO_FCALL" : step.opcode());
            for (String word : operandsOf(step)) {
                if (TEMPORARY.matcher(word).matches()) {
                    line.add(word.charAt(0) + "@" + writers.get(word));
                } else if (VALUE.matcher(word).matches()) {
                    line.add(word);
                }
            }
            for (String word : step.words()) {
                if (TARGET.matcher(word).matches() && positions.containsKey(Integer.valueOf(word))) {
                    line.add("->" + positions.get(Integer.valueOf(word)));
                } else if (FLAGS.contains(word)
                        && !WITHOUT_FLAGS.matcher(step.opcode()).matches()) {
                    line.add(word);
                }
            }
            writers.put(step.result(), i);
            text.add(line.toString());
        }
        return text.add(counts).toString();
    }

    private static List<String> operandsOf(Step step) {
        List<String> words = step.words();
        if (WITHOUT_OPERANDS.contains(step.opcode())) {
            return List.of();
        }
        if (step.opcode().equals("FETCH_CONSTANT") || step.opcode().equals("INIT_NS_FCALL_BY_NAME")) {
            return words.stream().filter(VALUE.asMatchPredicate()).limit(1).toList();
        }
        return words;
    }
}
