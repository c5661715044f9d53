// kvm-api: the Connector framework
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Scanner;
import javax.microedition.io.Connector;
import javax.microedition.io.ContentConnection;

/** The forms of a file URL, and when a file is created or changed. */
public class FileUrls {
    static void write(String url, String text) throws IOException {
        try (OutputStream out = Connector.openOutputStream(url)) {
            out.write(text.getBytes());
        }
    }

    static String read(String url) throws IOException {
        try (InputStream in = Connector.openInputStream(url)) {
            return new String(in.readAllBytes());
        }
    }

    public static void main(String[] args) throws IOException {
        String here = new File("").getAbsolutePath().replace('\\', '/').replace("%", "%25").replace(";", "%3B");
        String path = (here.startsWith("/") ? "" : "/") + here + "/a%20b%3b%C3%A9";
        showKind("missing", () -> Connector.open("file://" + path, Connector.READ));
        Connector.open("file://" + path).close();
        show("not created", () -> new File(".").list());

        write("file://" + path, "old");
        write("FILE:" + path, "one");
        write("file:a b%3Bé;append=true", " two");
        show("name", () -> new File(".").list());
        show("contents", () -> read("file://localhost" + path));

        ContentConnection connection = (ContentConnection) Connector.open("file://" + path);
        show("not emptied", connection::getLength);
        connection.close();
        show("closed", connection::openInputStream);

        write("file:100%.txt", "plain");
        show("lone percent sign", () -> new File("100%.txt").length());
        write("file:long", "line\n".repeat(4000));
        show("scanned whole", () -> new Scanner(new File("long")).useDelimiter("\\z").next().length());
        showKind("other host", () -> Connector.open("file://elsewhere/x"));
        showKind("parameter", () -> Connector.open("file:x;apend=true"));
        showKind("directory", () -> read("file:."));
    }
}
