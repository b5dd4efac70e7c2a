package zvalbook.notebook.catalog;

import zvalbook.notebook.magics.CostMagic;
import zvalbook.notebook.magics.ExerciseMagic;
import zvalbook.notebook.magics.ExpectMagic;
import zvalbook.notebook.magics.GcMagic;
import zvalbook.notebook.magics.GraphMagic;
import zvalbook.notebook.magics.HeapMagic;
import zvalbook.notebook.magics.HelpMagic;
import zvalbook.notebook.magics.Magics;
import zvalbook.notebook.magics.Magics.Group;
import zvalbook.notebook.magics.MemoryMagic;
import zvalbook.notebook.magics.OpcodesMagic;
import zvalbook.notebook.magics.ResetMagic;
import zvalbook.notebook.magics.StepMagic;
import zvalbook.notebook.magics.TraceMagic;
import zvalbook.notebook.magics.VerifyMagic;
import zvalbook.notebook.magics.VersionsMagic;
import zvalbook.notebook.magics.WhyMagic;
import zvalbook.notebook.magics.ZvalMagic;
import zvalbook.notebook.magics.leaks.CensusMagic;
import zvalbook.notebook.magics.leaks.DiffMagic;
import zvalbook.notebook.magics.leaks.DumpMagic;
import zvalbook.notebook.magics.leaks.MarkMagic;
import zvalbook.notebook.magics.measure.CompareMagic;
import zvalbook.notebook.magics.measure.ProfileMagic;
import zvalbook.notebook.magics.measure.ScaleMagic;

/** All the magics, by the question that each answers. {@code %help} lists them in this order. */
public final class MagicCatalog {
    public static final Magics ALL = new Magics(
            Group.of("How do I run the notebook?", new HelpMagic(), new MemoryMagic(), new ResetMagic()),
            Group.of("Who holds this value?", new WhyMagic(), new GraphMagic(), new ZvalMagic()),
            Group.of("What leaks?", new MarkMagic(), new DiffMagic(), new GcMagic()),
            Group.of("What fills the heap?", new HeapMagic(), new CensusMagic(), new ProfileMagic(), new DumpMagic()),
            Group.of("What does each line do?", new TraceMagic(), new StepMagic(), new OpcodesMagic()),
            Group.of("Which way costs less?", new CostMagic(), new CompareMagic(), new ScaleMagic()),
            Group.of("Is it so?", new ExpectMagic(), new ExerciseMagic(), new VerifyMagic(), new VersionsMagic()));

    private MagicCatalog() {}

    public static boolean exists(String name) {
        return ALL.find(name).isPresent();
    }
}
