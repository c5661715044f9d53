import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.CommConnection;
import javax.microedition.io.Connector;

/** Talks over the UART: it answers a line on comm:0, and then counts what is left on System.in. */
public class Serial {
    public static void main(String[] args) throws Exception {
        System.out.println(System.getProperty("microedition.commports"));
        refuse("comm:7");
        refuse("comm:0;baudrate=16000000");

        CommConnection port = (CommConnection) Connector.open("comm:0;baudrate=9600");
        refuse("comm:0");
        System.out.println(port.setBaudRate(57600) + " " + port.getBaudRate());
        InputStream in = port.openInputStream();
        OutputStream out = port.openOutputStream();

        // The test sends nothing until it sees the prompt, so this thread runs while the main one waits for input.
        new Thread(() -> System.out.println("ready")).start();
        // read() reads ahead, and would take bytes that are meant for System.in.
        for (byte[] next = new byte[1]; in.read(next) > 0 && next[0] != '\n'; ) {
            out.write(next[0] - 'a' + 'A');
        }
        out.write('\n');
        out.close();
        in.close();
        port.close();

        int sum = 0;
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            sum += next;
        }
        System.out.println(sum + " " + System.in.read());
    }

    static void refuse(String url) {
        try {
            Connector.open(url);
        } catch (IOException failure) {
            System.out.println(failure);
        }
    }
}
