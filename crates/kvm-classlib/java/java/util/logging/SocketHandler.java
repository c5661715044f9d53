package java.util.logging;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.Socket;

/** Writes records to a TCP connection. */
public class SocketHandler extends StreamHandler {
    public SocketHandler() throws IOException {
        super(Level.ALL, XMLFormatter::new);
        Settings settings = new Settings(getClass().getName());
        connect(settings.text("host", null), (int) settings.number("port", 0));
    }

    public SocketHandler(String host, int port) throws IOException {
        super(Level.ALL, XMLFormatter::new);
        connect(host, port);
    }

    /** Closing the stream closes the socket. */
    private void connect(String host, int port) throws IOException {
        if (port == 0 || host == null) {
            throw new IllegalArgumentException(port == 0 ? "Bad port: 0" : "Null host name: null");
        }
        setOutputStream(new BufferedOutputStream(new Socket(host, port).getOutputStream()));
    }

    @Override
    public void publish(LogRecord record) {
        super.publish(record);
        flush();
    }
}
