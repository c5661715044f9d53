import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Opens files, entries of a JAR, and URLs of the program's own protocol. */
public class UrlConnections {
    static final class Echo extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL target) {
            return new URLConnection(target) {
                @Override
                public void connect() {
                    connected = true;
                }

                @Override
                public InputStream getInputStream() {
                    return stream(url.getPath());
                }

                @Override
                public String getHeaderField(String name) {
                    return name.equals("content-length") ? "12" : name.equals("date") ? "Sun, 06 Nov 1994 08:49:37 GMT" : null;
                }
            };
        }
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    static String read(URLConnection connection) throws IOException {
        try (InputStream in = connection.getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static List<Object> contents(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return Arrays.asList(connection.getContentType(), connection.getContentLengthLong(), read(connection));
    }

    static void files(URL here) throws IOException {
        File file = new File("a folder", "50% #1+.txt");
        file.getParentFile().mkdir();
        try (OutputStream out = new FileOutputStream(file)) {
            stream("text").transferTo(out);
        }
        URL url = file.toURI().toURL();
        show("file to URI", () -> here.toURI().relativize(file.toURI()));
        show("folder to URI", () -> here.toURI().relativize(file.getParentFile().toURI()));
        show("and back", () -> new File(url.toURI()).equals(file.getAbsoluteFile()));
        for (String text : List.of("a", "file:a", "s:/a", "file://h/a", "file:/a?q", "file:/a#f")) {
            show("file of " + text, () -> new File(new URI(text)));
        }
        show("file", () -> contents(url));
        show("relative file", () -> contents(new URL("file:a%20folder/50%25%20%231+.txt")));
        show("folder", () -> read(new URL(url, ".").openConnection()));
        URLConnection connection = url.openConnection();
        show("modified", () -> connection.getHeaderFieldDate("Last-Modified", 0) / 1000 == file.lastModified() / 1000);
        show("read", () -> read(connection));
        showKind("too late", () -> connection.setDoInput(false));
        show("output", () -> url.openConnection().getOutputStream());
        showKind("missing file", () -> new URL(here, "missing").openStream());
    }

    static void entries(URL here) throws IOException {
        Manifest manifest = new Manifest(stream("Manifest-Version: 1.0\nMulti-Release: true\n\nName: d/a b.txt\nKind: note\n"));
        try (JarOutputStream out = new JarOutputStream(new FileOutputStream("my lib.jar"), manifest)) {
            for (String name : List.of("d/", "d/a b.txt", "d/\u00e9", "page.html", "META-INF/versions/9/page.html")) {
                out.putNextEntry(new JarEntry(name));
                stream(name.endsWith("/") ? "" : "in " + name).transferTo(out);
            }
        }
        URL root = new URL("jar:" + here + "my%20lib.jar!/");
        for (String name : List.of("d/a%20b.txt", "d/%C3%A9", "d/../page.html", "page.html#runtime", "d/", "")) {
            show("entry " + name, () -> contents(new URL(root, name)));
        }
        showKind("missing entry", () -> contents(new URL(root, "missing")));
        show("missing JAR", () -> {
            try {
                return contents(new URL("jar:" + here + "missing.jar!/a"));
            } catch (IOException expected) {
                return expected.getMessage().contains("missing.jar");
            }
        });
        JarURLConnection first = (JarURLConnection) new URL(root, "d/a%20b.txt").openConnection();
        JarURLConnection second = (JarURLConnection) root.openConnection();
        show("names", () -> Arrays.asList(first.getEntryName(), first.getJarEntry(), second.getEntryName(), second.getJarEntry()));
        show("its JAR", () -> first.getJarFileURL().equals(new File("my lib.jar").toURI().toURL()));
        show("attributes", () -> first.getAttributes().entrySet() + " " + first.getMainAttributes().entrySet());
        show("unsigned", first::getCertificates);
        show("shared", () -> first.getJarFile() == second.getJarFile());
        first.getJarFile().close();
        show("after closing", () -> contents(new URL(root, "page.html")));
    }

    public static void main(String[] args) throws Exception {
        URL here = new File("").getAbsoluteFile().toURI().toURL();
        files(here);
        entries(here);

        show("given handler", () -> contents(new URL(new URL(null, "echo:/a/b", new Echo()), "../c")));
        show("before the factory", () -> new URL("echo:x"));
        URL.setURLStreamHandlerFactory(protocol -> protocol.equals("echo") ? new Echo() : null);
        show("date", () -> new URL("echo:x").openConnection().getDate());
        show("second factory", () -> {
            URL.setURLStreamHandlerFactory(protocol -> null);
            return null;
        });
        for (String name : List.of("a.JSON", "a.tar.gz", "a.png", "a.html#top", "a.class", "none")) {
            show(name, () -> URLConnection.guessContentTypeFromName(name));
        }
        for (String start : List.of("<?xml version", "<html>", "GIF89a", "plain")) {
            show(start, () -> URLConnection.guessContentTypeFromStream(stream(start)));
        }
    }
}
