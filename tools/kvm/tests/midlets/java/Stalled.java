import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;

/** Writes over TLS to the test's server, which does not read until the write has been interrupted. */
public class Stalled extends Probe {
    @Override
    void probe() throws IOException {
        write(true);
        write(false);
    }

    private void write(boolean resumes) throws IOException {
        String server = "//127.0.0.1:" + getAppProperty("Port");
        StreamConnection socket = (StreamConnection) Connector.open("ssl:" + server);
        InputStream in = socket.openInputStream();
        OutputStream out = socket.openOutputStream();
        out.write("stall\n\n".getBytes());
        in.read();
        byte[] piece = new byte[251 * 400];
        for (int i = 0; i < piece.length; i++) {
            piece[i] = (byte) (i % 251);
        }

        // The first write that has to wait finds the interrupt.
        Thread.currentThread().interrupt();
        long sent = 0;
        int part;
        try {
            for (;; sent += piece.length) {
                out.write(piece);
            }
        } catch (InterruptedIOException interrupted) {
            part = interrupted.bytesTransferred;
        }
        Connector.open("socket:" + server).close();
        if (resumes) {
            out.write(piece, part, piece.length - part);
        }
        out.write(new byte[] {-1, 'e', 'n', 'd', '\n'});

        String[] answer = new String(in.readAllBytes()).split(" ");
        long received = Long.parseLong(answer[0]) - sent;
        if (resumes) {
            say("resumed, surplus", received - piece.length, "then", answer[1]);
        } else {
            // Records that were sealed before the interrupt have to go too.
            say("given up, has a beginning", received >= part && received <= piece.length, "then", answer[1]);
        }
    }
}
