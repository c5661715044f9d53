import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.Connector;

/** Prints what one read of eight bytes from a serial port gives. */
public class SerialBlocks {
    public static void main(String[] args) throws IOException {
        InputStream in = Connector.openInputStream(args[0]);
        System.out.println("open");
        byte[] block = new byte[8];
        System.out.println(new String(block, 0, in.read(block)));
    }
}
