import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.CommConnection;
import javax.microedition.io.Connector;

/** Changes the rate of a serial port, sends 256 bytes back, and waits for the line to go dead. */
public class SerialEcho {
    public static void main(String[] args) throws IOException {
        CommConnection port = (CommConnection) Connector.open(args[0]);
        System.out.println(port.setBaudRate(9600) + " " + port.getBaudRate());
        InputStream in = port.openInputStream();
        port.openOutputStream().write(in.readNBytes(256));
        System.out.println("echoed");
        if (in.read() < 0) {
            System.out.println("hung up");
        }
    }
}
