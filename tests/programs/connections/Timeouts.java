// kvm-api: the Connector framework
import static probe.Probe.show;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.SocketConnection;
import javax.microedition.io.UDPDatagramConnection;
import probe.Probe;

/** Waits end by themselves on a connection that has asked for timeouts, and only there. */
public class Timeouts {
    static final int MILLIS = 100;

    static Connection impatient(String url) throws IOException {
        return Connector.open(url, Connector.READ_WRITE, true);
    }

    static void timed(String label, Probe.Value call) {
        long start = System.nanoTime();
        show(label, call);
        System.out.println("  waited: " + (System.nanoTime() - start >= MILLIS * 1_000_000L));
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("kvm.io.timeout", String.valueOf(MILLIS));
        ServerSocketConnection server = (ServerSocketConnection) impatient("serversocket://127.0.0.1:0");
        timed("accept", server::acceptAndOpen);

        SocketConnection patient = (SocketConnection) Connector.open("socket://127.0.0.1:" + server.getLocalPort());
        SocketConnection accepted = (SocketConnection) server.acceptAndOpen();
        InputStream in = accepted.openInputStream();
        OutputStream out = accepted.openOutputStream();
        timed("read", in::read);
        timed("read an array", () -> in.read(new byte[9]));
        patient.openOutputStream().write(42);
        show("next read", in::read);

        new Thread(() -> Probe.outcome(() -> {
            Thread.sleep(3 * MILLIS);
            out.write(7);
            return null;
        }, false)).start();
        InputStream patientInput = patient.openInputStream();
        show("without timeouts", patientInput::read);

        byte[] block = new byte[1 << 20];
        long sent = 0;
        try {
            for (; ; sent += block.length) {
                out.write(block);
            }
        } catch (InterruptedIOException full) {
            System.out.println("write: " + full);
            sent += full.bytesTransferred;
        }
        out.close();
        long received = 0;
        for (int count; (count = patientInput.read(block)) > 0; ) {
            received += count;
        }
        System.out.println("what was counted has arrived: " + (received == sent));

        UDPDatagramConnection datagrams = (UDPDatagramConnection) impatient("datagram://:0");
        timed("receive", () -> {
            datagrams.receive(datagrams.newDatagram(9));
            return null;
        });

        System.setProperty("kvm.io.timeout", "soon");
        show("bad property", () -> impatient("datagram://:0"));
    }
}
