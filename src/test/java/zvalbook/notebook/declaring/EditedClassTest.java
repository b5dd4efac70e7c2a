package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** An edit reaches all that was built from the old declaration. */
class EditedClassTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class B { function m() { return #; } }  | class K extends B {}                                  | (new K)->m()
            class B { function m() { return #; } }  | class M extends B {} class K extends M {}             | (new K)->m()
            class B { function m() { return #; } }  | class K extends B { function m() { return parent::m(); } } | (new K)->m()
            class B { function m() { return #; } }  | function k() { return new class extends B {}; }       | k()->m()
            class B { function m() { return #; } }  | class_alias('B', 'Other'); class K extends Other {}   | (new K)->m()
            class B { public $p = #; }              | class K extends B { public $q = 0; }                  | (new K)->p
            class B { static $s = #; }              | class K extends B {}                                  | K::$s
            class B { const C = #; }                | class K extends B {}                                  | K::C
            class B { const C = #; }                | class K extends B {} function f() { return K::C; }    | f()
            class B { const C = #; }                | class K { const D = B::C; }                           | K::D
            class B { const C = #; }                | class M { const D = B::C; } class K { public $p = M::D; } | (new K)->p
            class B { const C = #; }                | enum K: int { case A = B::C; }                        | K::A->value
            trait T { function m() { return #; } }  | trait U { use T; } class K { use U; }                 | (new K)->m()
            interface I { const C = #; }            | interface J extends I {} class K implements J {}      | K::C
            enum E: int { case A = #; }             | class K { public E $p = E::A; }                       | (new K)->p->value
            const N = #;                            | class K { const C = N; }                              | K::C
            const N = #;                            | class K { static $s = [N]; }                          | K::$s[0]
            const N = #;                            | function k() { return new class { public $p = N; }; } | k()->p
            define('N', #);                         | namespace A; class K { public $p = N; }               | (new A\\K)->p
            """)
    void aDependantFollows(String edited, String dependant, String probe) {
        for (TierPolicy tier : TierPolicy.values()) {
            TestNotebook each = new TestNotebook(Profile.DEFAULT, tier);
            String use = " echo " + probe + ";";
            assertThat(each.run(edited.replace("#", "1"), dependant, use).stdout)
                    .isEqualTo("1");
            assertThat(each.run(edited.replace("#", "2"), use).stdout).isEqualTo("2");
            assertThat(each.run(edited.replace("#", "3") + use).stdout)
                    .as("in the cell of the edit")
                    .isEqualTo("3");
        }
    }

    @Test
    void newObjectsAreOfTheNewParentAndOldOnesAreCounted() {
        notebook.run("class Base { function v() { return 1; } }", "class Kid extends Base {}");
        notebook.run("$old = [new Kid, new Kid, new Base];");
        assertThat(notebook.run("class Base { function v() { return 2; } }").stderr)
                .isEqualTo("""
                        Kid has changed. 2 existing objects keep the old class.
                        Base has changed. 1 existing object keeps the old class.
                        """);
        TestNotebook.Outputs next = notebook.run("echo $old[0]->v(), +(new Kid instanceof Base);");
        assertThat(next.stdout).isEqualTo("11");
        assertThat(next.stderr).isEmpty();
    }

    @Test
    void objectsThatTheCellItselfReplacesAreNotCounted() {
        notebook.run("class A {} $a = new A; enum E { case X; } E::X;");
        assertThat(notebook.run("class A { public $p; } $a = new A; enum E { case Y; }").stderr)
                .isEmpty();
    }

    @Test
    void aDependantThatNoLongerFitsIsNamedAndFollowsOnceItFitsAgain() {
        notebook.run("class Base { function v() { return 1; } }", "class Kid extends Base {}");
        assertThat(notebook.run("final class Base { function v() { return 2; } }").stderr)
                .isEqualTo("Kid no longer fits what it is built from, and stays as it was: "
                        + "Class Kid cannot extend final class Base\n");
        assertThat(notebook.run("echo (new Kid)->v();").stdout).isEqualTo("1");
        assertThat(notebook.run("class Base { function v() { return 3; } }").stderr)
                .isEmpty();
        assertThat(notebook.run("echo (new Kid)->v();").stdout).isEqualTo("3");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            interface X {}              | class Kid implements X {}               | interface X { function m(); }
            trait X {}                  | class Kid { use X; }                    | class X {}
            class X { const C = 1; }    | class Kid { const int D = X::C; }       | class X { const C = 'text'; }
            class X { function m() {} } | class Kid extends X { function m() {} } | class X { function m($a) {} }
            """)
    void eachKindOfMisfitIsNamed(String first, String dependant, String edit) {
        assertThat(notebook.run(first, dependant, edit).stderr).startsWith("Kid no longer fits");
    }

    @Test
    void aDependantThatTheSameCellMendsIsNoMisfit() {
        notebook.run("interface I {} class A implements I {}");
        assertThat(notebook.run("interface I { function m(); } class A implements I { function m() {} }").stderr)
                .isEmpty();
    }

    @Test
    void aNewClassIsCheckedAgainstTheEditedGrandparent() {
        notebook.run("class Base {}", "class Mid extends Base {}");
        String cell = "class Base { function m() {} } class Leaf extends Mid { #[Override] function m() {} }";
        assertThat(notebook.run(cell + "echo +(new Leaf instanceof Base);").stdout)
                .isEqualTo("1");
    }

    @Test
    void aDependantThatLosesItsStaticsIsNamed() {
        notebook.run("class Base {}", "class Kid extends Base { static $n = 1; } Kid::$n = 2;");
        assertThat(notebook.run("class Base { public $p; }").stderr)
                .isEqualTo("Kid follows this edit, so its statics start again.\n");
    }

    @Test
    void aClassThatOnlyReadsAnUnchangedConstantStays() {
        notebook.run("class A { const C = 1; } const N = 2;", "class B { public $p = A::C + N; } $b = new B;");
        notebook.run("class A { const C = 1; public $more; } const N = 2;");
        assertThat(notebook.run("echo +($b instanceof B);").stdout).isEqualTo("1");
    }

    @Test
    void classesThatReadEachOthersConstantsComeToRest() {
        notebook.run("class A { const X = 1; const Z = 5; }", "class B { const Y = A::X + 1; }");
        assertThat(notebook.run("class A { const X = 2; const Z = B::Y; } echo A::Z;").stdout)
                .isEqualTo("3");
    }

    @Test
    void aClassCannotBecomeItsOwnAncestor() {
        notebook.run("class A {}", "class B extends A {}");
        assertThat(notebook.attempt("class A extends B {}").traceback()).contains("A cannot be built from B");
        assertThat(notebook.run("echo +(new B instanceof A);").stdout).isEqualTo("1");
    }

    @Test
    void anAliasCanMoveButNeitherReplacesAClassNorClosesACycle() {
        notebook.run("class A {} class B extends A {} class_alias('A', 'Old');", "class C extends Old {}");
        assertThat(notebook.run("echo +@class_alias('B', 'A'), +@class_alias('C', 'Old');").stdout)
                .isEqualTo("00");
        assertThat(notebook.run("class_alias('B', 'Old'); echo +(new C instanceof B);").stdout)
                .isEqualTo("1");
        assertThat(notebook.attempt("class Old extends C {}").traceback()).contains("Old cannot be built from C");
    }

    @Test
    void anEditedFileReachesTheCodeOfOtherFilesAndOfTheCell(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("Kid.php"), "<?php class Kid extends Base {} function f() { return Base::C; }");
        Files.writeString(folder.resolve("Base.php"), "<?php class Base { const C = 1; }");
        notebook.run("$dir = '" + folder + "'; require \"$dir/Base.php\";", "require \"$dir/Kid.php\";");
        Files.writeString(folder.resolve("Base.php"), "<?php class Base { const C = 2; }");
        TestNotebook.Outputs after = notebook.run("require \"$dir/Base.php\"; echo Base::C, Kid::C, f();");
        assertThat(after.stdout).isEqualTo("222");
        assertThat(after.stderr).isEmpty();
    }

    @Test
    void aCellSaysWhenItWasCompiledWithAConstantThatItThenChanged() {
        notebook.run("const N = 1;");
        assertThat(notebook.run("eval('const N = 2;'); echo N;").stderr)
                .startsWith("This cell was compiled before N changed");
    }
}
