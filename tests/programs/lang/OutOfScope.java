// no-hotspot: HotSpot has all of these
import static probe.Probe.show;

import java.awt.Color;
import java.awt.Point;
import javax.naming.InitialContext;

/** What the library leaves out is an error that names it, and harms only the code that uses a member of it. */
public class OutOfScope {
    public static void main(String[] args) {
        show("a constructor", () -> new Point());
        show("a method", () -> InitialContext.doLookup("name"));
        show("a field", () -> Color.RED);
        show("probe", () -> Class.forName("java.awt.Point"));
        show("probe of an array", () -> Class.forName("[Ljava.awt.Point;"));
    }
}
