package java.kvm.io;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/**
 * An HTTP request. The host speaks the protocol, behind a channel. That takes the method, the path, the body, and the
 * name and the value of each header. It gives the head of the response as it came, and then the decoded body. All but
 * that last are fields: a length of four bytes, and the bytes.
 */
class Http extends Streams implements HttpConnection {
    private static final String LATIN_1 = "ISO-8859-1";
    private static final int BUFFER_SIZE = 2048;

    private final WebAddress address;
    private final int timeout;
    private final TreeMap<String, String> requestHeaders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final ByteArrayOutputStream requestBody = new ByteArrayOutputStream();
    /** Names and values in turn. */
    private final ArrayList<String> responseHeaders = new ArrayList<>();
    private String method = GET;
    private boolean hasOutput;
    private boolean isFlushed;
    private boolean hasInput;
    private boolean isClosed;
    private InputStream response;
    private IOException failure;
    /** The version, the code and the message. */
    private String[] status;

    Http(WebAddress address, int mode, int timeout) {
        super(mode);
        this.address = address;
        this.timeout = timeout;
    }

    static byte[] readField(DataInputStream in) throws IOException {
        byte[] field = new byte[in.readInt()];
        in.readFully(field);
        return field;
    }

    static String readText(DataInputStream in) throws IOException {
        return new String(readField(in), LATIN_1);
    }

    private static void writeField(DataOutputStream out, byte[] field) throws IOException {
        out.writeInt(field.length);
        out.write(field);
    }

    /** Reads what comes before the head of the response. */
    void readPreface(DataInputStream in) throws IOException {}

    private void checkOpen() throws IOException {
        if (isClosed) {
            throw new IOException("The connection is closed");
        }
    }

    private void checkUnsent() throws IOException {
        checkOpen();
        if (response != null || failure != null) {
            throw new IOException("The request has been sent");
        }
    }

    /** Sends the request, unless that has been tried. */
    final synchronized void connect() throws IOException {
        if (status == null && failure == null) {
            try {
                exchange();
            } catch (IOException failed) {
                failure = failed;
                closeResponse();
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void exchange() throws IOException {
        Channel channel = WebProtocol.openChannel(address.server(), timeout);
        ChannelConnection connection = new ChannelConnection(channel, Connector.READ_WRITE);
        try (DataOutputStream out = connection.openDataOutputStream()) {
            response = channel.input(BUFFER_SIZE);
            writeField(out, method.getBytes(LATIN_1));
            writeField(out, address.path().getBytes("UTF-8"));
            writeField(out, requestBody.toByteArray());
            for (Map.Entry<String, String> header : requestHeaders.entrySet()) {
                writeField(out, header.getKey().getBytes(LATIN_1));
                writeField(out, header.getValue().getBytes(LATIN_1));
            }
        }
        DataInputStream in = new DataInputStream(response);
        readPreface(in);
        String[] lines = readText(in).trim().split("\n");
        for (int i = 1; i < lines.length; i++) {
            int colon = lines[i].indexOf(':');
            responseHeaders.add(lines[i].substring(0, Math.max(colon, 0)).trim());
            responseHeaders.add(lines[i].substring(colon + 1).trim());
        }
        status = (lines[0].trim() + " ").split(" ", 3);
    }

    private void awaitResponse() throws IOException {
        checkOpen();
        connect();
    }

    private void closeResponse() throws IOException {
        if (response != null) {
            response.close();
        }
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            if (isFlushed && response == null && failure == null) {
                connect();
            }
            if (!hasInput) {
                closeResponse();
            }
        }
    }

    @Override
    public OutputStream openOutputStream() throws IOException {
        checkUnsent();
        checkMode(Connector.WRITE);
        if (hasOutput) {
            throw new IOException("The output stream has been opened before");
        }
        hasOutput = true;
        return new RequestBody();
    }

    @Override
    public InputStream openInputStream() throws IOException {
        checkMode(Connector.READ);
        awaitResponse();
        if (hasInput) {
            throw new IOException("The input stream has been opened before");
        }
        hasInput = true;
        return response;
    }

    @Override
    public String getURL() {
        return address.url;
    }

    @Override
    public String getProtocol() {
        return address.scheme;
    }

    @Override
    public String getHost() {
        return address.host;
    }

    @Override
    public int getPort() {
        return address.port;
    }

    @Override
    public String getFile() {
        return address.file;
    }

    @Override
    public String getQuery() {
        return address.query;
    }

    @Override
    public String getRef() {
        return address.ref;
    }

    @Override
    public String getRequestMethod() {
        return method;
    }

    @Override
    public void setRequestMethod(String newMethod) throws IOException {
        checkUnsent();
        if (!GET.equals(newMethod) && !POST.equals(newMethod) && !HEAD.equals(newMethod)) {
            throw new IOException("No such method: " + newMethod);
        }
        method = newMethod;
    }

    @Override
    public String getRequestProperty(String key) {
        return key == null ? null : requestHeaders.get(key);
    }

    @Override
    public void setRequestProperty(String key, String value) throws IOException {
        checkUnsent();
        String both = key.concat(value);
        if (key.isEmpty() || key.indexOf(':') >= 0 || both.indexOf('\r') >= 0 || both.indexOf('\n') >= 0) {
            throw new IllegalArgumentException("A header is one line, with no colon in its name");
        }
        requestHeaders.put(key, value);
    }

    @Override
    public int getResponseCode() throws IOException {
        awaitResponse();
        return Integer.parseInt(status[1]);
    }

    @Override
    public String getResponseMessage() throws IOException {
        awaitResponse();
        return status[2].trim();
    }

    @Override
    public String getHeaderField(String name) throws IOException {
        awaitResponse();
        for (int i = 0; i < responseHeaders.size(); i += 2) {
            if (responseHeaders.get(i).equalsIgnoreCase(name)) {
                return responseHeaders.get(i + 1);
            }
        }
        return null;
    }

    @Override
    public String getHeaderFieldKey(int index) throws IOException {
        awaitResponse();
        return index >= 0 && index < responseHeaders.size() / 2 ? responseHeaders.get(2 * index) : null;
    }

    @Override
    public String getHeaderField(int index) throws IOException {
        return getHeaderFieldKey(index) == null ? null : responseHeaders.get(2 * index + 1);
    }

    @Override
    public int getHeaderFieldInt(String name, int fallback) throws IOException {
        try {
            return Integer.parseInt(getHeaderField(name));
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    @Override
    public long getHeaderFieldDate(String name, long fallback) throws IOException {
        return WebDates.parseHttp(getHeaderField(name), fallback);
    }

    @Override
    public long getDate() throws IOException {
        return getHeaderFieldDate("Date", 0);
    }

    @Override
    public long getExpiration() throws IOException {
        return getHeaderFieldDate("Expires", 0);
    }

    @Override
    public long getLastModified() throws IOException {
        return getHeaderFieldDate("Last-Modified", 0);
    }

    private String headerOrNull(String name) {
        try {
            return getHeaderField(name);
        } catch (IOException failed) {
            return null;
        }
    }

    @Override
    public String getType() {
        return headerOrNull("Content-Type");
    }

    @Override
    public String getEncoding() {
        return headerOrNull("Content-Encoding");
    }

    @Override
    public long getLength() {
        try {
            return Long.parseLong(headerOrNull("Content-Length"));
        } catch (NumberFormatException unknown) {
            return -1;
        }
    }

    /**
     * The body is gathered, so that it goes with its length. Closing it sends the request, and so does closing the
     * connection once it has been flushed.
     */
    private final class RequestBody extends OutputStream {
        private boolean isEnded;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (isEnded || response != null) {
                throw new IOException("The request has been sent");
            }
            requestBody.write(bytes, offset, length);
        }

        @Override
        public void flush() {
            isFlushed = true;
        }

        @Override
        public void close() throws IOException {
            if (!isEnded) {
                isEnded = true;
                connect();
                if (isClosed && !hasInput) {
                    closeResponse();
                }
            }
        }
    }
}
