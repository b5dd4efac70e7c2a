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

/** The source of {@code OpcodeEntries}: a method for each case of the switches that are marked {@code @Dispatch}. */
final class DispatchCases extends TreeScanner<Void, Void> {
    static final String GENERATED_NAME = "zvalbook.vm.opcodes.OpcodeEntries";

    private static final String SOURCE = """
            package zvalbook.vm.opcodes;

            %s
            public final class OpcodeEntries {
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
        String statement = rule.getBody().toString().replaceFirst(";?\\s*$", ";");
        rule.getExpressions().forEach(opcode -> entries.append(ENTRY.formatted(opcode, statement)));
        return null;
    }

    String source() {
        return SOURCE.formatted(String.join("", imports), entries);
    }
}
