// no-rom: it defines classes
// no-stress: it writes and reads archives
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import probe.Probe;
import support.Isolated;

/** Classes and resources from folders and JARs. */
@SuppressWarnings("deprecation")
public class UrlLoaders {
    private static final String COUNTER = "guest.Counter";
    private static final String ZZZ = "guest.Family$Zzz";
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static String here;

    private static final class Growing extends URLClassLoader {
        Growing() {
            super("growing", new URL[0], null);
        }

        void add(URL url) {
            addURL(url);
        }
    }

    private static void show(String label, Probe.Value value) {
        System.out.println(label + ": " + Probe.outcome(value, true).replace(here, "file:"));
    }

    private static byte[] zip(Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                zip.write(namesAndContents[i + 1] instanceof String text ? text.getBytes("UTF-8") : (byte[]) namesAndContents[i + 1]);
            }
        }
        return bytes.toByteArray();
    }

    private static void write(String path, byte[] bytes) throws IOException {
        new File(path).getAbsoluteFile().getParentFile().mkdirs();
        try (FileOutputStream out = new FileOutputStream(path)) {
            out.write(bytes);
        }
    }

    private static URLClassLoader loader(String... paths) throws IOException {
        URL[] urls = new URL[paths.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new URL(paths[i].contains("!") ? "jar:" + here + paths[i] : here + paths[i]);
        }
        return new URLClassLoader(urls, null);
    }

    private static Object count(ClassLoader loader) throws Exception {
        Class<?> type = loader.loadClass(COUNTER);
        return ((Supplier<?>) type.getConstructor().newInstance()).get() + " " + type.getProtectionDomain().getCodeSource();
    }

    private static String text(InputStream stream) throws IOException {
        try (stream) {
            return stream == null ? null : new String(stream.readAllBytes(), "UTF-8");
        }
    }

    public static void main(String[] args) throws Exception {
        here = new File("").getAbsoluteFile().toURI().toString();
        write("a folder/guest/Counter.class", Isolated.patched(COUNTER, "first", "loose"));
        write("a folder/guest/Family$Zzz.class", Isolated.bytes(ZZZ));
        write("a folder/note #1.txt", "in the folder".getBytes("UTF-8"));
        write("bad.jar", new byte[40]);
        write("main.jar", zip(MANIFEST, """
                Manifest-Version: 1.0
                Class-Path: lib/more.jar missing.jar a%20folder/ main.jar
                Implementation-Version: 1.2
                Specification-Title: Whole

                Name: guest/
                Specification-Title: Guests
                Sealed: true
                """, "guest/Counter.class", Isolated.bytes(COUNTER), "note #1.txt", "in main", "guest/", ""));
        write("lib/more.jar", zip(MANIFEST, "Class-Path: ../main.jar\n", "note #1.txt", "in more"));
        write("last.jar", zip("note #1.txt", "in last", "inner/note #1.txt", "inside"));
        Object[] versions = {
            MANIFEST, "Multi-Release: true\n", "guest/Counter.class", Isolated.bytes(COUNTER), "v.txt", "base",
            "META-INF/versions/9/v.txt", "nine", "META-INF/versions/11/v.txt", "eleven", "META-INF/versions/99/v.txt", "future",
            "META-INF/versions/9/guest/Counter.class", Isolated.patched(COUNTER, "first", "newer")
        };
        write("multi.jar", zip(versions));
        versions[1] = "Multi-Release: false\n";
        write("single.jar", zip(versions));

        for (String path : new String[] {"a%20folder/", "a folder/", "a%20folder", "main.jar", "main.jar!/", "bad.jar", "multi.jar", "single.jar"}) {
            try (URLClassLoader loader = loader("missing.jar", path)) {
                show(path, () -> count(loader));
                show("  version", () -> loader.getResource("v.txt") + " " + text(loader.getResourceAsStream("v.txt")));
            }
        }
        resources();
        packages();
        closing();
        otherProtocols();
    }

    private static void resources() throws Exception {
        try (URLClassLoader loader = loader("main.jar", "last.jar", "last.jar!/inner/")) {
            for (URL url : Collections.list(loader.getResources("note #1.txt"))) {
                URLConnection connection = url.openConnection();
                connection.setUseCaches(false);
                show("found", () -> url + " " + text(connection.getInputStream()));
            }
            for (String name : new String[] {"guest", "guest/", "/note #1.txt", "../last.jar", "x/../note #1.txt", ""}) {
                show("resource " + name, () -> loader.getResource(name));
            }
            show("URLs", loader::getURLs);
        }
        try (Growing growing = new Growing()) {
            show("empty", () -> count(growing));
            growing.add(new URL(here + "main.jar"));
            growing.add(new URL(here + "main.jar"));
            growing.add(null);
            show("grown", () -> count(growing) + " " + growing.getURLs().length);
        }
        Probe.showKind("null", () -> new URLClassLoader(new URL[] {null}).close());
    }

    private static void packages() throws Exception {
        try (URLClassLoader loader = loader("main.jar")) {
            Package sealed = loader.loadClass(COUNTER).getPackage();
            show("package", () -> sealed + " " + sealed.getImplementationVersion() + " " + sealed.isSealed(loader.getURLs()[0]));
            show("into a sealed package", () -> loader.loadClass(ZZZ));
        }
        try (URLClassLoader loader = loader("main.jar")) {
            show("unsealed", () -> loader.loadClass(ZZZ).getPackage().isSealed());
            show("sealing too late", () -> loader.loadClass(COUNTER));
        }
    }

    private static void closing() throws Exception {
        URLClassLoader loader = loader("a%20folder/");
        InputStream open = loader.getResourceAsStream("note #1.txt");
        Class<?> before = loader.loadClass(ZZZ);
        loader.close();
        loader.close();
        show("closed", () -> (loader.loadClass(ZZZ) == before) + " " + loader.getResource("note #1.txt"));
        show("  a new class", () -> count(loader));
        Probe.showKind("  an open stream", open::read);

        for (String word : new String[] {"older", "newer"}) {
            write("plug-in.jar", zip("guest/Counter.class", Isolated.patched(COUNTER, "first", word), "v.txt", word));
            try (URLClassLoader fresh = loader("plug-in.jar")) {
                show("replaced", () -> count(fresh) + " " + text(fresh.getResourceAsStream("v.txt")));
            }
        }
    }

    private static void otherProtocols() throws Exception {
        URLStreamHandler memory = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() throws IOException {
                        if (!url.getPath().equals("/root/guest/Counter.class")) {
                            throw new FileNotFoundException(url.getPath());
                        }
                        return new ByteArrayInputStream(Isolated.bytes(COUNTER));
                    }
                };
            }
        };
        try (URLClassLoader loader = URLClassLoader.newInstance(new URL[] {new URL(null, "memory:/root/", memory)}, null)) {
            show("own protocol", () -> count(loader) + " " + loader.getResource("guest/Counter.class") + " " + loader.getResource("x"));
        }
    }
}
