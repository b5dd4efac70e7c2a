package zvalbook.compiler.footprint;

import java.util.List;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ConstantTree;
import zvalbook.heap.Heap;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Stmt;

/** A {@code zend_class_entry}. The compiler makes one whether or not the class is ever declared. */
public final class ClassFootprint extends Footprint {
    private static final int NUMBERS_IN_KEY = 8;

    /**
     * The size of a class once it has all that it inherits.
     *
     * @param traitMethods those that it has copied from traits
     * @param traitValues the properties and constants that it has copied from them
     * @param builtinMethods those that it inherits from PHP's own classes, which it must copy too
     */
    public record Linked(
            int methods,
            int traitMethods,
            int builtinMethods,
            int properties,
            int slots,
            int statics,
            int constants,
            int traitValues,
            int interfaces,
            boolean isIterable,
            boolean isArrayLike) {}

    private ClassFootprint(Heap heap, CodeMemory.Blocks blocks) {
        super(heap, blocks);
    }

    public static void ofDeclaration(Heap heap, ClassDeclaration declaration, Stmt.ClassDecl written) {
        ClassFootprint type = new ClassFootprint(heap, declaration.memory());
        type.inArena(StructSizes.CLASS_ENTRY);
        type.addNames(declaration);
        type.addDocComment(written.docComment());
        type.addAttributes(written.attributes());
        type.addValues(declaration);
        for (Member member : written.members()) {
            type.addAnnotations(member);
        }
    }

    /** The tables, which the engine fills as it compiles and extends as it links, are counted once, here. */
    public static void ofLinking(Heap heap, CodeMemory.Blocks blocks, Linked size) {
        blocks.add(StructSizes.table(size.methods()));
        blocks.add(StructSizes.table(size.properties()));
        blocks.add(StructSizes.table(size.constants()));
        blocks.add((long) StructSizes.ZVAL * size.slots());
        blocks.add((long) StructSizes.ZVAL * size.statics());
        blocks.add((long) StructSizes.POINTER * size.interfaces());
        heap.code()
                .takeFromArena((long) StructSizes.POINTER * size.slots()
                        + (long) StructSizes.OP_ARRAY * size.traitMethods()
                        + (long) StructSizes.INTERNAL_FUNCTION * size.builtinMethods()
                        + (long) StructSizes.PROPERTY_INFO * size.traitValues()
                        + (size.isIterable() ? StructSizes.ITERATOR_FUNCS : 0)
                        + (size.isArrayLike() ? StructSizes.ARRAYACCESS_FUNCS : 0));
    }

    private void addNames(ClassDeclaration declaration) {
        addName(declaration.name().toString());
        if (declaration.parent() != null) {
            addName(declaration.parent());
        }
        List<String> traits = declaration.traits().names();
        blocks.add((long) StructSizes.CLASS_NAME * traits.size());
        for (String trait : traits) {
            blocks.addString(trait.length());
            blocks.addString(trait.length());
        }
        if (!declaration.interfaces().isEmpty() || !traits.isEmpty()) {
            // The key under which it waits to be declared.
            blocks.addString(declaration.name().length() + declaration.file().length() + NUMBERS_IN_KEY);
        }
    }

    private void addValues(ClassDeclaration declaration) {
        for (ClassDeclaration.Constant constant : declaration.constants()) {
            inArena(StructSizes.CLASS_CONSTANT);
            if (constant.isCase()) {
                blocks.add(ConstantTree.ofCase(constant.value()).bytes());
            } else {
                addInitializer(constant.value());
            }
        }
        for (ClassDeclaration.Property property : declaration.properties()) {
            inArena(StructSizes.PROPERTY_INFO);
            addType(property.type());
            addInitializer(property.defaultValue());
            if (!property.modifiers().has(Modifiers.PUBLIC)) {
                String prefix = property.modifiers().has(Modifiers.PRIVATE) ? declaration.name() + "" : "*";
                heap.intern("\0" + prefix + "\0" + property.name());
            }
        }
    }

    private void addAnnotations(Member member) {
        if (member instanceof Member.Properties group) {
            for (Member.Property property : group.properties()) {
                addDocComment(property.docComment());
                addAttributes(group.attributes());
            }
        } else if (member instanceof Member.Constants group) {
            for (Constant constant : group.constants()) {
                addDocComment(constant.docComment());
                addAttributes(group.attributes());
            }
        } else if (member instanceof Member.EnumCase enumCase) {
            addDocComment(enumCase.docComment());
            addAttributes(enumCase.attributes());
        }
    }
}
