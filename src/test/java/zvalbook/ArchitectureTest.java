package zvalbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class ArchitectureTest {
    /** A package, with its subpackages, may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "syntax",
            "heap",
            "operators",
            "compiler",
            "vm",
            "regex",
            "library",
            "inspect",
            "view",
            "notebook",
            "jupyter",
            "cli");

    /** HotSpot never compiles a method above 8,000 bytes, and inlines ever less into one that comes near. */
    private static final int MAX_METHOD_BYTES = 6000;

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("zvalbook");

    @Test
    void everyClassIsInAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(patterns(LAYERS))
                .orShould()
                .resideInAPackage(pattern("processor"))
                .check(PRODUCT);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size(); i++) {
            forbid(LAYERS.get(i), LAYERS.subList(i + 1, LAYERS.size()));
            forbid(LAYERS.get(i), List.of("processor"));
        }
    }

    @Test
    void theProtocolAndTheAnnotationProcessorUseNoOtherPackage() {
        forbid("jupyter", LAYERS.subList(0, LAYERS.indexOf("jupyter")));
        forbid("processor", LAYERS);
    }

    @Test
    void regularExpressionsKnowNothingOfPhp() {
        forbid("regex", LAYERS.subList(0, LAYERS.indexOf("regex")));
    }

    @Test
    void noStaticFieldCanBeAssigned() {
        fields().that()
                .areStatic()
                .should()
                .beFinal()
                .because("several VMs share one JVM")
                .check(PRODUCT);
    }

    @Test
    void noMethodIsTooLargeForTheJit() throws IOException {
        Map<String, Integer> tooLarge = new HashMap<>();
        for (JavaClass type : PRODUCT) {
            for (MethodNode method : read(type).methods) {
                CodeSizeEvaluator size = new CodeSizeEvaluator(null);
                method.accept(size);
                if (size.getMinSize() > MAX_METHOD_BYTES) {
                    tooLarge.put(type.getName() + "." + method.name + method.desc, size.getMinSize());
                }
            }
        }
        assertThat(tooLarge).isEmpty();
    }

    private static ClassNode read(JavaClass type) throws IOException {
        try (InputStream bytes = type.getSource().orElseThrow().getUri().toURL().openStream()) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_DEBUG);
            return node;
        }
    }

    private static void forbid(String user, List<String> used) {
        if (used.isEmpty()) {
            return;
        }
        noClasses()
                .that()
                .resideInAPackage(pattern(user))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(used))
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    private static String[] patterns(List<String> names) {
        return names.stream().map(ArchitectureTest::pattern).toArray(String[]::new);
    }

    private static String pattern(String name) {
        return "zvalbook." + name + "..";
    }
}
