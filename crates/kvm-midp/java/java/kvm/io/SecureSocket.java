package java.kvm.io;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SecurityInfo;

/** A TLS connection. Its channel gives a {@link Handshake} first, so its input is open from the start. */
final class SecureSocket extends Streams implements SecureConnection {
    private final Socket socket;
    private final Handshake handshake;
    /** Null once the MIDlet has it. */
    private InputStream input;

    SecureSocket(Channel channel, int mode) throws IOException {
        super(mode);
        socket = new Socket(channel, Connector.READ_WRITE);
        input = socket.openInputStream();
        try {
            handshake = new Handshake(new DataInputStream(input));
        } catch (IOException failed) {
            close();
            throw failed;
        }
    }

    @Override
    public synchronized InputStream openInputStream() throws IOException {
        checkMode(Connector.READ);
        InputStream given = input;
        input = null;
        return given != null ? given : socket.openInputStream();
    }

    @Override
    public OutputStream openOutputStream() throws IOException {
        checkMode(Connector.WRITE);
        return socket.openOutputStream();
    }

    @Override
    public synchronized void close() throws IOException {
        socket.close();
        if (input != null) {
            input.close();
            input = null;
        }
    }

    @Override
    public SecurityInfo getSecurityInfo() throws IOException {
        socket.channel.checkOpen();
        return handshake;
    }

    @Override
    public void setSocketOption(byte option, int value) throws IOException {
        socket.setSocketOption(option, value);
    }

    @Override
    public int getSocketOption(byte option) throws IOException {
        return socket.getSocketOption(option);
    }

    @Override
    public String getLocalAddress() throws IOException {
        return socket.getLocalAddress();
    }

    @Override
    public int getLocalPort() throws IOException {
        return socket.getLocalPort();
    }

    @Override
    public String getAddress() throws IOException {
        return socket.getAddress();
    }

    @Override
    public int getPort() throws IOException {
        return socket.getPort();
    }
}
