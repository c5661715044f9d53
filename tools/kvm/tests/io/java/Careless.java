import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import javax.microedition.io.Connector;

/** Opens a thousand sockets and a thousand files, closes none, and waits for input. */
public class Careless {
    public static void main(String[] args) throws IOException {
        System.in.available();
        new File("file").createNewFile();
        for (int i = 0; i < 1000; i++) {
            Connector.open(args[0]);
            new FileInputStream("file");
        }
        System.out.println("dropped");
        System.in.read();
    }
}
