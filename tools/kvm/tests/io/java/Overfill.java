import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Arrays;
import javax.microedition.io.Connector;

/** Writes 2,000 bytes to a file in each of the ways that there are, and prints how the failure shows. */
public class Overfill {
    public static void main(String[] args) throws IOException {
        byte[] bytes = new byte[2000];
        Arrays.fill(bytes, (byte) 7);
        try (OutputStream out = new FileOutputStream("stream")) {
            out.write(bytes);
        } catch (IOException e) {
            System.out.println(e);
        }
        try (OutputStream out = Connector.openOutputStream("file:connection")) {
            out.write(bytes);
        } catch (IOException e) {
            System.out.println(e);
        }
        try (Writer out = new FileWriter("writer")) {
            out.write(new String(bytes));
        } catch (IOException e) {
            System.out.println(e);
        }
        try (PrintWriter out = new PrintWriter("printer")) {
            out.print(new String(bytes));
            System.out.println(out.checkError());
        }
    }
}
