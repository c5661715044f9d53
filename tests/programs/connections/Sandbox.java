// kvm-api: the Connector framework
// flags: --sandbox
import static probe.Probe.show;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileWriter;
import java.io.RandomAccessFile;
import java.net.URL;
import java.util.jar.JarFile;
import javax.microedition.io.Connector;

/** Every way to a file, the network or a device is denied. Paths as text, and the console, are not. */
public class Sandbox {
    public static void main(String[] args) {
        File file = new File("x");
        show("path", file::getName);
        show("console", System.in::read);
        show("read", () -> new FileInputStream(file));
        show("write", () -> new FileWriter(file));
        show("create", file::createNewFile);
        show("exists", file::exists);
        show("list", file::list);
        show("mkdir", file::mkdir);
        show("delete", file::delete);
        show("rename", () -> file.renameTo(file));
        show("random access", () -> new RandomAccessFile(file, "rw"));
        show("archive", () -> new JarFile(file));
        show("file URL", () -> new URL("file:x").openStream());
        show("JAR URL", () -> new URL("jar:file:x!/y").openStream());
        show("length by URL", () -> new URL("file:x").openConnection().getContentLength());
        show("seen as a folder", () -> new File(".").toURI().getPath().endsWith("/"));
        show("canonical", () -> {
            try {
                return file.getCanonicalPath();
            } catch (SecurityException e) {
                return "denied";
            }
        });
        for (String url : new String[] {"file:x", "serversocket://127.0.0.1:0", "datagram://", "comm:absent"}) {
            show(url, () -> Connector.open(url));
        }
    }
}
