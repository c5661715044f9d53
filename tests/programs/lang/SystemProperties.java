// flags: -Dgiven=1 -Dcleared=2
import static probe.Probe.show;

import java.util.Properties;

/** The documented properties have values, and {@code getProperties} is the live table of them. */
public class SystemProperties {
    static final String DOCUMENTED = "java.version java.version.date java.vendor java.vendor.url java.home"
            + " java.vm.specification.version java.vm.specification.vendor java.vm.specification.name java.vm.version"
            + " java.vm.vendor java.vm.name java.specification.version java.specification.vendor java.specification.name"
            + " java.class.version java.class.path java.library.path java.io.tmpdir os.name os.arch os.version"
            + " file.separator path.separator line.separator user.name user.home user.dir native.encoding"
            + " stdin.encoding stdout.encoding stderr.encoding file.encoding";

    public static void main(String[] args) {
        String[] keys = DOCUMENTED.split(" ");
        String[] values = new String[keys.length];
        for (int i = 0; i < keys.length; i++) {
            values[i] = System.getProperty(keys[i]);
        }
        show("null value", () -> System.setProperty("given", null));
        System.setProperty("early", "3");
        System.clearProperty("cleared");
        Properties all = System.getProperties();
        for (int i = 0; i < keys.length; i++) {
            System.out.println(keys[i] + " " + values[i].equals(all.get(keys[i])));
        }
        show("earlier changes", () -> all.get("given") + " " + all.get("cleared") + " " + all.get("early"));
        show("the same", () -> all == System.getProperties());
        show("put", () -> all.put("late", "4") + System.getProperty("late"));
        show("set", () -> System.setProperty("late", "5") + all.get("late"));
        show("clear", () -> System.clearProperty("late") + all.containsKey("late"));
        show("remove", () -> all.remove("given") + System.getProperty("given"));
        show("no string", () -> all.put("number", 6) + System.getProperty("number", " fallback"));
        show("null value", () -> System.setProperty("given", null));

        Properties own = new Properties(all);
        System.setProperties(own);
        show("own", () -> System.setProperty("early", "7") + " " + own + " " + all.get("early"));
        show("defaults", () -> System.clearProperty("early") + System.getProperty("early"));
        System.setProperties(new Properties());
        show("empty", () -> System.getProperty("java.version") + " " + System.lineSeparator().isEmpty());
        System.setProperties(null);
        show("afresh", () -> System.getProperty("given") + System.getProperty("cleared") + System.getProperty("early"));
    }
}
