package java.kvm.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.Buffers;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.io.Connector;
import javax.microedition.io.ContentConnection;

/** A file. Each stream opens it anew, and only an output stream creates or changes it. */
final class FileConnection extends Streams implements ContentConnection {
    private final String path;
    private final boolean appends;
    private final int timeout;
    private boolean closed;

    FileConnection(String name, String parameters, int mode, int timeout) throws IOException {
        super(mode);
        this.timeout = timeout;
        appends = parameters.equals(";append=true");
        if (!appends && !parameters.isEmpty() && !parameters.equals(";append=false")) {
            throw new IllegalArgumentException("Illegal parameter: " + parameters.substring(1));
        }
        path = pathOf(name);
        // Asking in every mode makes a missing grant show at once.
        if (Files.query(path, Files.KIND) == Files.MISSING && mode == Connector.READ) {
            throw new ConnectionNotFoundException(path + " (No such file or directory)");
        }
    }

    private static String pathOf(String name) throws IOException {
        int start = name.startsWith("///") ? 2 : name.regionMatches(true, 0, "//localhost/", 0, 12) ? 11 : 0;
        if (name.isEmpty() || start == 0 && name.startsWith("//")) {
            throw new IllegalArgumentException(
                    "Expected file:///absolute/path or file:relative/path, not file:" + name);
        }
        String path = decode(name.substring(start));
        boolean hasDrive = path.startsWith(":", 2) && path.startsWith("/");
        return hasDrive && "\\".equals(System.getProperty("file.separator")) ? path.substring(1) : path;
    }

    /** Undoes percent-encoding. A percent sign that starts no escape stands for itself. */
    private static String decode(String text) throws IOException {
        byte[] bytes = text.getBytes("UTF-8");
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        for (int i = 0; i < bytes.length; i++) {
            boolean mayEscape = bytes[i] == '%' && i + 2 < bytes.length;
            int escaped = mayEscape ? digit(bytes[i + 1]) << 4 | digit(bytes[i + 2]) : -1;
            decoded.write(escaped < 0 ? bytes[i] : escaped);
            i += escaped < 0 ? 0 : 2;
        }
        return decoded.toString("UTF-8");
    }

    private static int digit(byte b) {
        return Character.digit(b & 0xFF, 16);
    }

    private Channel open(int mode, int kind) throws IOException {
        checkMode(mode);
        if (closed) {
            throw new IOException("Connection closed");
        }
        return Channel.open(kind, path, 0, timeout);
    }

    @Override
    public InputStream openInputStream() throws IOException {
        return open(Connector.READ, Channel.FILE_TO_READ).input(Buffers.defaultSize());
    }

    @Override
    public OutputStream openOutputStream() throws IOException {
        return open(Connector.WRITE, appends ? Channel.FILE_TO_APPEND : Channel.FILE_TO_REPLACE).output();
    }

    @Override
    public String getType() {
        return null;
    }

    @Override
    public String getEncoding() {
        return null;
    }

    @Override
    public long getLength() {
        return Files.query(path, Files.KIND) == Files.FILE ? Files.query(path, Files.LENGTH) : -1;
    }

    @Override
    public void close() {
        closed = true;
    }
}
