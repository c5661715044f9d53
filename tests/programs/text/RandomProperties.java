// no-stress: allocates millions of objects
// flags: -Djava.properties.date=today
import static probe.Probe.show;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;

/** Seeded changes to Properties, with their order, and seeded texts to load and store. */
public class RandomProperties {
    static final int COUNT = Integer.getInteger("count", 100);

    static Properties filled(Properties properties) {
        for (int i = below(30); i > 0; i--) {
            String key = "k" + below(200);
            switch (below(6)) {
                case 0 -> properties.remove(key);
                case 1 -> properties.putIfAbsent(key, "absent");
                case 2 -> properties.merge(key, "merged", (old, value) -> null);
                default -> properties.setProperty(key, "v" + i);
            }
        }
        return properties;
    }

    static Properties any() {
        return filled(below(3) == 0 ? new Properties(below(40)) : new Properties(oneOf(null, filled(new Properties()))));
    }

    static String views(Properties properties) {
        StringWriter listed = new StringWriter();
        properties.list(new PrintWriter(listed));
        return properties + " " + properties.values() + Collections.list(properties.keys()) + properties.hashCode()
                + properties.stringPropertyNames() + Collections.list(properties.propertyNames())
                + listed.toString().replace("\r", "");
    }

    static String stored(Properties properties, String comment) throws IOException {
        StringWriter text = new StringWriter();
        properties.store(text, comment);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        properties.store(bytes, comment);
        return (text + bytes.toString("ISO-8859-1")).replace(System.lineSeparator(), "\n");
    }

    static String text() {
        return joined(9, "a", "b", "=", ":", " ", "\t", "\\", "\\", "\n", "\n", "\r", "#", "!", "é", "€", "\\u0041", "\\u4");
    }

    public static void main(String[] args) {
        run("order", COUNT, () -> views(any()));
        run("clone", COUNT, () -> {
            Properties original = any();
            return views(filled((Properties) original.clone())) + original;
        });
        run("putAll", COUNT, () -> {
            Properties properties = any();
            properties.putAll(any());
            return properties + " " + properties.equals(new Hashtable<>(properties)) + new HashMap<>(properties).equals(properties);
        });
        run("remove in a loop", COUNT, () -> {
            Properties properties = any();
            for (Object key : properties.keySet()) {
                properties.remove(below(2) == 0 ? key : "k" + below(200));
            }
            properties.forEach((key, value) -> properties.remove(key, "absent"));
            return properties;
        });
        run("load", 10 * COUNT, true, () -> {
            String text = text();
            Properties properties = new Properties();
            if (below(2) == 0) {
                properties.load(new StringReader(text));
            } else {
                properties.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
            }
            return text + " " + properties;
        });
        run("store", 3 * COUNT, () -> {
            Properties properties = new Properties();
            properties.put(text(), text());
            properties.put(text(), "second");
            return stored(properties, oneOf(null, text()));
        });

        Properties odd = new Properties(filled(new Properties(1)));
        odd.put("long", "0123456789".repeat(4) + "!");
        show("list", () -> views(odd));
        show("add", () -> odd.entrySet().add(Map.entry("a", "b")));
        show("null stream", () -> {
            odd.load((InputStream) null);
            return odd;
        });
        show("own order", () -> stored(new Properties() {
            @Override
            public Set<Map.Entry<Object, Object>> entrySet() {
                return new TreeMap<Object, Object>(Map.of("a", "1", "b", "2")).descendingMap().entrySet();
            }
        }, null));
        odd.put(1, 2);
        show("only strings", odd::stringPropertyNames);
        run("names", 1, odd::propertyNames);
        run("store", 1, () -> stored(odd, null));
    }
}
