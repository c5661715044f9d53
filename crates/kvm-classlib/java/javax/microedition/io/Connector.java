package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.Protocol;
import java.kvm.io.Schemes;

/** Opens connections by URL: {@code scheme:target;parameters}. */
public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private Connector() {
    }

    public static Connection open(String url) throws IOException {
        return open(url, READ_WRITE, false);
    }

    public static Connection open(String url, int mode) throws IOException {
        return open(url, mode, false);
    }

    public static Connection open(String url, int mode, boolean timeouts) throws IOException {
        int colon = url == null ? -1 : url.indexOf(':');
        if (colon < 1) {
            throw new IllegalArgumentException("No scheme in URL: " + url);
        }
        if (mode < READ || mode > READ_WRITE) {
            throw new IllegalArgumentException("Illegal access mode: " + mode);
        }
        String scheme = url.substring(0, colon);
        Protocol protocol = Protocol.find(scheme);
        String target = url.substring(colon + 1);
        if (protocol != null) {
            return protocol.open(target, mode, timeouts);
        }
        try {
            return Schemes.open(scheme, target, mode, timeouts);
        } catch (NoClassDefFoundError omitted) {
            throw new ConnectionNotFoundException("The ROM image omits the scheme " + scheme);
        }
    }

    public static InputStream openInputStream(String url) throws IOException {
        return openDataInputStream(url);
    }

    public static OutputStream openOutputStream(String url) throws IOException {
        return openDataOutputStream(url);
    }

    public static DataInputStream openDataInputStream(String url) throws IOException {
        Connection connection = open(url, READ);
        try {
            if (!(connection instanceof InputConnection)) {
                throw new IllegalArgumentException("No input stream at " + url);
            }
            return ((InputConnection) connection).openDataInputStream();
        } finally {
            connection.close();
        }
    }

    public static DataOutputStream openDataOutputStream(String url) throws IOException {
        Connection connection = open(url, WRITE);
        try {
            if (!(connection instanceof OutputConnection)) {
                throw new IllegalArgumentException("No output stream at " + url);
            }
            return ((OutputConnection) connection).openDataOutputStream();
        } finally {
            connection.close();
        }
    }
}
