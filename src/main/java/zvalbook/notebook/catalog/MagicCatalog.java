package zvalbook.notebook.catalog;

import java.util.List;
import zvalbook.notebook.magics.CostMagic;
import zvalbook.notebook.magics.ExerciseMagic;
import zvalbook.notebook.magics.ExpectMagic;
import zvalbook.notebook.magics.GcMagic;
import zvalbook.notebook.magics.GraphMagic;
import zvalbook.notebook.magics.HeapMagic;
import zvalbook.notebook.magics.HelpMagic;
import zvalbook.notebook.magics.Magics;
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

/** All the magics, in the order in which {@code %help} lists them. */
public final class MagicCatalog {
    public static final Magics ALL = new Magics(List.of(
            new HelpMagic(),
            new MemoryMagic(),
            new ResetMagic(),
            new WhyMagic(),
            new GraphMagic(),
            new ZvalMagic(),
            new TraceMagic(),
            new StepMagic(),
            new GcMagic(),
            new HeapMagic(),
            new CensusMagic(),
            new MarkMagic(),
            new DiffMagic(),
            new DumpMagic(),
            new ProfileMagic(),
            new CostMagic(),
            new CompareMagic(),
            new ScaleMagic(),
            new OpcodesMagic(),
            new ExpectMagic(),
            new ExerciseMagic(),
            new VerifyMagic(),
            new VersionsMagic()));

    private MagicCatalog() {}

    public static boolean exists(String name) {
        return ALL.find(name).isPresent();
    }
}
