package java.kvm.io;

import java.io.DataInputStream;
import java.io.IOException;
import javax.microedition.io.HttpsConnection;
import javax.microedition.io.SecurityInfo;

/** An HTTP request over TLS. Its channel gives a {@link Handshake} first. */
final class Https extends Http implements HttpsConnection {
    private Handshake handshake;

    Https(WebAddress address, int mode, int timeout) {
        super(address, mode, timeout);
    }

    @Override
    void readPreface(DataInputStream in) throws IOException {
        handshake = new Handshake(in);
    }

    @Override
    public SecurityInfo getSecurityInfo() throws IOException {
        getResponseCode();
        return handshake;
    }
}
