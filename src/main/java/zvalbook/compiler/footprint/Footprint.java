package zvalbook.compiler.footprint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.AttributeGroup;

/** The memory of one function or class, and the parts that both kinds have. */
abstract sealed class Footprint permits FunctionFootprint, ClassFootprint {
    final Heap heap;
    final CodeMemory.Blocks blocks;

    Footprint(Heap heap, CodeMemory.Blocks blocks) {
        this.heap = heap;
        this.blocks = blocks;
    }

    final void inArena(long bytes) {
        heap.code().takeFromArena(bytes);
    }

    /** The engine keeps a name as it was written, and in lower case for looking it up. */
    final void addName(String name) {
        heap.intern(name);
        heap.intern(Symbol.lowerCase(name));
    }

    final void addDocComment(@Nullable String comment) {
        if (comment != null) {
            blocks.addString(comment.length());
        }
    }

    final void addType(@Nullable DeclaredType type) {
        int classes = 0;
        for (List<String> all : type == null ? List.<List<String>>of() : type.classes()) {
            for (String name : all) {
                heap.intern(name);
                classes++;
            }
        }
        if (classes > 1) {
            inArena(StructSizes.POINTER + (long) classes * StructSizes.TYPE);
        }
    }

    /** What the compiler could not work out stays a tree. */
    final void addInitializer(@Nullable Initializer initializer) {
        if (initializer instanceof Initializer.Computed computed) {
            blocks.add(computed.tree().bytes());
        }
    }

    final void addAttributes(List<AttributeGroup> groups) {
        int count = 0;
        for (AttributeGroup group : groups) {
            for (AttributeGroup.Attribute attribute : group.attributes()) {
                int arguments = attribute.arguments() == null
                        ? 0
                        : attribute.arguments().list().size();
                blocks.add(StructSizes.ATTRIBUTE_HEADER + (long) arguments * StructSizes.ATTRIBUTE_ARG);
                blocks.addString(attribute.name().text().length());
                blocks.addString(attribute.name().text().length());
                count++;
            }
        }
        if (count > 0) {
            blocks.add(StructSizes.ARRAY);
            blocks.add(StructSizes.list(count));
        }
    }
}
