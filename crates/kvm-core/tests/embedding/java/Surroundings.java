import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What a program can reach outside its VM. */
public class Surroundings {
    static String resource(String path) throws IOException {
        return new String(Surroundings.class.getResourceAsStream(path).readAllBytes());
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
