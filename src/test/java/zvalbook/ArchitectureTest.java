package zvalbook;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import zvalbook.heap.PhpObject;
import zvalbook.vm.runtime.objects.BuiltinObject;

class ArchitectureTest {
    /** A package, with its subpackages, may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "profile",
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

    /** Frames, calls, classes, objects, errors and loading need each other. No other packages may. */
    private static final Pattern RUNTIME = Pattern.compile("zvalbook\\.vm(\\.(errors|load|runtime)(\\..*)?)?");

    private static final int MAX_CLASSES_IN_A_PACKAGE = 30;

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
    void onlyTheRuntimesOwnPartsFormACycle() {
        SliceAssignment byPackage = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = type.getPackageName();
                return name.startsWith("zvalbook")
                        ? SliceIdentifier.of(RUNTIME.matcher(name).matches() ? "the runtime" : name)
                        : SliceIdentifier.ignore();
            }

            @Override
            public String getDescription() {
                return "packages, with the runtime as one";
            }
        };
        slices().assignedFrom(byPackage).should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theRuntimeKnowsWhatRunsInstructionsOnlyAsAnEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("zvalbook.vm", pattern("vm.errors"), pattern("vm.load"), pattern("vm.runtime"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(List.of("vm.opcodes", "vm.jit", "vm.interpreter")))
                .check(PRODUCT);
    }

    @Test
    void onlyTheStandardHandlersBuildOrReplaceAPropertyTable() {
        noClasses()
                .that()
                .resideOutsideOfPackages(pattern("heap"), pattern("vm.runtime.objects"))
                .should()
                .callMethodWhere(target(nameMatching("(build|writable|set)PropertyTable")))
                .because("other code must go through the object's handlers")
                .check(PRODUCT);
    }

    @Test
    void nothingAsksWhetherAnObjectIsBuiltin() {
        assertThat(PRODUCT.get(BuiltinObject.class).getInstanceofChecksWithTypeOfSelf())
                .as("tests that should ask the object's handlers")
                .isEmpty();
    }

    @Test
    void anObjectOfTheLibraryDeclaresWhatItOwns() {
        noMethods()
                .that()
                .areDeclaredInClassesThat()
                .resideInAPackage(pattern("library"))
                .and()
                .areDeclaredInClassesThat()
                .areAssignableTo(PhpObject.class)
                .should()
                .haveNameMatching("listState|freeState")
                .because("its fields and parts list and free themselves")
                .check(PRODUCT);
    }

    @Test
    void noPackageIsTooFullToSeeAtAGlance() throws IOException {
        assertThat(sourceFiles().stream().collect(groupingBy(Path::getParent, counting())))
                .allSatisfy((folder, count) ->
                        assertThat(count).as("%s", folder).isLessThanOrEqualTo(MAX_CLASSES_IN_A_PACKAGE));
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        assertThat(sourceFiles()).map(Path::getFileName).doesNotHaveDuplicates();
    }

    private static List<Path> sourceFiles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            return files.filter(file -> file.toString().endsWith(".java") && !file.endsWith("package-info.java"))
                    .toList();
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
