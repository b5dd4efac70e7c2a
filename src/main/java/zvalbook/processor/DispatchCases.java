package zvalbook.processor;

import com.sun.source.tree.CaseTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/**
 * The source of {@code OpcodeEntries}: a handler and a method for each case of the switch that is marked {@code
 * @Dispatch}.
 */
final class DispatchCases extends TreeScanner<Void, Void> {
    static final String GENERATED_NAME = "zvalbook.vm.opcodes.OpcodeEntries";

    private static final String SOURCE = """
            package zvalbook.vm.opcodes;

            %s
            public final class OpcodeEntries {
                static OpcodeHandler newHandler(zvalbook.compiler.code.Opcode opcode) {
                    return switch (opcode) {
            %s            default -> null;
                    };
                }
            %s}
            """;

    /** The condition keeps what follows reachable, for a case that only throws. */
    private static final String ENTRY = """
                public static Instruction %s(Frame f, Instruction op) {
                    f.pc = op.index;
                    Instruction next = op.next;
                    if (true) {
                        %s
                    }
                    f.vm.pending().check();
                    return next;
                }

            """;

    /** The case goes through a method, since the JVM would load every class that {@code newHandler} itself made. */
    private static final String HANDLER = """

                private static final class %1$s extends OpcodeHandler {
                    static OpcodeHandler make() {
                        return new %1$s();
                    }

                    @Override
                    public Instruction run(Frame f, Instruction op) {
                        Instruction next = op.next;
                        if (true) {
                            %2$s
                        }
                        return next;
                    }
                }
            """;

    private final StringBuilder cases = new StringBuilder();
    private final Set<String> imports = new TreeSet<>();
    private final StringBuilder entries = new StringBuilder();

    DispatchCases(ProcessingEnvironment environment, Collection<? extends Element> switches) {
        for (Element method : switches) {
            TreePath path = Trees.instance(environment).getPath(method);
            path.getCompilationUnit().getImports().forEach(line -> imports.add(line.toString()));
            scan(path.getLeaf(), null);
        }
    }

    @Override
    public Void visitCase(CaseTree rule, Void unused) {
        if (rule.getExpressions().isEmpty()) {
            return null;
        }
        String statement = rule.getBody().toString().replaceFirst(";?\\s*$", ";");
        rule.getExpressions().forEach(opcode -> entries.append(ENTRY.formatted(opcode, statement)));
        String handler = rule.getExpressions().get(0) + "_HANDLER";
        entries.append(HANDLER.formatted(handler, statement));
        rule.getExpressions()
                .forEach(opcode -> cases.append("            case %s -> %s.make();\n".formatted(opcode, handler)));
        return null;
    }

    String source() {
        return SOURCE.formatted(String.join("", imports), cases, entries);
    }
}
