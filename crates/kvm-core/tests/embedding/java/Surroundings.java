import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** What a program can reach outside its VM. */
public class Surroundings {
    static String resource(String path) throws IOException {
        return new String(Surroundings.class.getResourceAsStream(path).readAllBytes());
    }

    /** Reads through the URL of a resource, and through one that is relative to it. */
    static String byUrl(String path, String neighbour) throws IOException {
        URL url = Surroundings.class.getResource(path);
        return new String(url.openStream().readAllBytes()) + new String(new URL(url, neighbour).openStream().readAllBytes());
    }

    static String file(String path) throws IOException {
        try (InputStream in = new FileInputStream(path)) {
            return new String(in.readAllBytes());
        }
    }

    static int talk() throws IOException {
        System.out.print("out");
        System.err.print("err");
        return System.in.read();
    }
}
