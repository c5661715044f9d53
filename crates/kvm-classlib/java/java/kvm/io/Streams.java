package java.kvm.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;

/** What all stream connections share: the mode, and the data streams. */
abstract class Streams implements StreamConnection {
    private final int mode;

    Streams(int mode) {
        this.mode = mode;
    }

    final void checkMode(int wanted) throws IOException {
        if ((mode & wanted) == 0) {
            throw new IOException(
                    "The connection is not open for " + (wanted == Connector.READ ? "reading" : "writing"));
        }
    }

    @Override
    public final DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    @Override
    public final DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }
}
