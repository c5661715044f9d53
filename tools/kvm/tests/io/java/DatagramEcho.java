import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.DatagramConnection;

/** Greets a peer, then sends each datagram back to where it came from. */
public class DatagramEcho {
    public static void main(String[] args) throws IOException {
        DatagramConnection connection = (DatagramConnection) Connector.open(args[0]);
        connection.send(connection.newDatagram(1));
        while (true) {
            Datagram datagram = connection.newDatagram(connection.getMaximumLength());
            connection.receive(datagram);
            connection.send(datagram);
        }
    }
}
