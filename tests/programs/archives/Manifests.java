import static probe.Probe.show;
import static probe.Trials.joined;
import static samples.Samples.archive;
import static samples.Samples.bytes;
import static samples.Samples.save;
import static samples.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.jar.*;
import probe.Trials;

/** Manifests as editors save them, and the JARs that hold them. */
public class Manifests {
    static final String USUAL = "Manifest-Version: 1.0\nMain-Class: app.Main\nClass-Path: a.jar\n  b.jar\n\nName: app/\nSealed: true\n";

    static String describe(Manifest manifest) {
        if (manifest == null) {
            return null;
        }
        TreeMap<String, Object> sections = new TreeMap<>();
        manifest.getEntries().forEach((name, section) -> sections.put(name, section.entrySet()));
        return manifest.getMainAttributes().entrySet() + " " + sections;
    }

    static String parse(byte[] bytes) throws IOException {
        return describe(new Manifest(new ByteArrayInputStream(bytes)));
    }

    static void reading() {
        String[][] forms = {
            {"usual", USUAL},
            {"Windows", USUAL.replace("\n", "\r\n")},
            {"old Mac", USUAL.replace("\n", "\r")},
            {"converted twice", USUAL.replace("\n", "\r\r\n")},
            {"byte order mark", "\ufeff" + USUAL},
            {"no last newline", USUAL.trim()},
            {"empty first line", "\n" + USUAL},
            {"empty last lines", USUAL + "\n\n\n"},
            {"end of file mark", USUAL + "\032"},
            {"trailing spaces", USUAL.replace("\n", " \n")},
            {"no space", USUAL.replace(": ", ":")},
            {"space before", USUAL.replace(": ", " : ")},
            {"tab", USUAL.replace("\n  ", "\n\t")},
            {"comment", "# note\n" + USUAL},
            {"lower case", USUAL.toLowerCase()},
            {"long line", "Class-Path: " + "a.jar ".repeat(100) + "\n"},
            {"empty", ""},
        };
        for (String[] form : forms) {
            show(form[0], () -> parse(bytes(form[1])));
        }
        show("UTF-16", () -> parse(USUAL.getBytes(StandardCharsets.UTF_16)));
        show("Latin-1", () -> parse("Built-By: Ren\u00e9\n".getBytes(StandardCharsets.ISO_8859_1)));
        // A name that comes twice would make HotSpot log a warning.
        int[] serial = {0};
        Trials.run("mangled", 200, true, () -> {
            StringBuilder text = new StringBuilder();
            for (char c : joined(7, "K: v\n", "K: v\r\n", "\nName: K\n", "\n", " more\n", "K:\n", "K", "K: \n").toCharArray()) {
                text.append(c == 'K' ? "K" + serial[0]++ : c);
            }
            return parse(bytes(text.toString()));
        });
    }

    static void writing() throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Note", "\u20ac".repeat(60));
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getEntries().put("long/".repeat(20), new Attributes());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        manifest.write(out);
        show("written", () -> out.toString(StandardCharsets.ISO_8859_1));
        show("read back", () -> new Manifest(new ByteArrayInputStream(out.toByteArray())).equals(manifest));
        show("any case", () -> main.getValue("MANIFEST-version"));
        show("bad name", () -> main.putValue("a b", "c"));
    }

    static List<Object> asStream(byte[] jar) throws IOException {
        try (JarInputStream in = new JarInputStream(new ByteArrayInputStream(jar))) {
            List<Object> found = new ArrayList<>(Arrays.asList(describe(in.getManifest())));
            for (JarEntry entry; (entry = in.getNextJarEntry()) != null;) {
                found.add(entry);
            }
            return found;
        }
    }

    static void jars() throws IOException {
        String[][] layouts = {
            {"META-INF/", "", JarFile.MANIFEST_NAME, USUAL, "app/", ""},
            {"app/", "", JarFile.MANIFEST_NAME, USUAL},
            {"meta-inf/manifest.mf", USUAL, "app/", ""},
            {"META-INF\\MANIFEST.MF", USUAL, "app/", ""},
        };
        for (String[] layout : layouts) {
            byte[] bytes = archive(layout);
            show("stream from " + layout[0], () -> asStream(bytes));
            try (JarFile jar = new JarFile(save("sample.jar", bytes))) {
                show("file from " + layout[0], () -> describe(jar.getManifest()) + " " + (jar.getJarEntry("app").getAttributes() != null));
            }
        }
        File file = save("versions.jar", archive(JarFile.MANIFEST_NAME, "Multi-Release: true\n", "a", "base",
                "META-INF/versions/9/a", "nine", "META-INF/versions/11/a", "eleven", "META-INF/versions/11/b", "new",
                "META-INF/versions/99/a", "future", "META-INF/versions/x/a", "no number"));
        for (String release : List.of("8", "10", "25")) {
            try (JarFile jar = new JarFile(file, true, JarFile.OPEN_READ, Runtime.Version.parse(release))) {
                JarEntry entry = jar.getJarEntry("a");
                show("release " + release, () -> List.of(jar.getVersion(), entry.getName(), entry.getRealName(),
                        text(jar.getInputStream(entry)), jar.versionedStream().map(JarEntry::getRealName).toList()));
            }
        }
    }

    public static void main(String[] args) throws IOException {
        reading();
        writing();
        jars();
    }
}
