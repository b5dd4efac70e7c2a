package zvalbook.inspect.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.Disassembler;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CompiledCell;
import zvalbook.vm.runtime.frames.Routine;

/** A compiled cell as text: the script first, and then its functions in the order of their lines. */
public record Opcodes(List<Listing> functions, int omittedInstructions) {
    private static final int MAX_INSTRUCTIONS = 500;

    /** One function, or the script, whose name is then empty. Texts are in Latin-1. */
    public record Listing(String name, int variables, int temporaries, int frameBytes, List<Line> lines) {}

    /** One instruction, and the line of source that it came from. */
    public record Line(int sourceLine, int index, String text) {}

    public static Opcodes of(Vm scratch, CompiledCell cell) {
        IdentityHashMap<FunctionCode, String> owners = new IdentityHashMap<>();
        for (ClassDeclaration declaration : cell.classes()) {
            declaration
                    .functions()
                    .forEach(method -> owners.put(
                            method, PhpString.beforeNul(declaration.name().toString()) + "::"));
        }
        List<FunctionCode> ordered = new ArrayList<>(cell.functions());
        ordered.sort(Comparator.comparingInt(code -> code.header().kind() == FunctionCode.Kind.SCRIPT
                ? 0
                : code.header().line()));
        List<Listing> functions = new ArrayList<>();
        int room = MAX_INSTRUCTIONS;
        for (FunctionCode code : ordered) {
            Body body = code.body();
            if (room > 0) {
                List<Line> lines = body.instructions().stream()
                        .limit(room)
                        .map(op -> new Line(op.line, op.index, Disassembler.describe(op, body)))
                        .toList();
                String name = owners.getOrDefault(code, "") + code.header().readableName();
                functions.add(new Listing(
                        name,
                        body.variables().size(),
                        body.engineTemporaries(),
                        Routine.of(scratch, code).frameBytes(0),
                        lines));
            }
            room -= body.instructions().size();
        }
        return new Opcodes(functions, Math.max(0, -room));
    }
}
