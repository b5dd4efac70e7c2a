package zvalbook.vm.load;

import java.util.List;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;

/** The script of a cell with every function in it, and its classes, compiled without being run. */
public record CompiledCell(List<FunctionCode> functions, List<ClassDeclaration> classes) {}
