package java.kvm.net;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;

/** The connection of a file, or of a directory, which reads as a list of its names. */
final class FileUrlConnection extends URLConnection {
    private final File file;
    private InputStream stream;
    /** Pairs of name and value, once they have been asked for. */
    private List<String[]> headers;

    FileUrlConnection(URL url, File file) {
        super(url);
        this.file = file;
    }

    @Override
    public void connect() throws IOException {
        if (!connected && !file.isDirectory()) {
            new FileInputStream(file).close();
        }
        connected = true;
    }

    @Override
    public synchronized InputStream getInputStream() throws IOException {
        if (stream == null) {
            stream = file.isDirectory() ? listing() : new BufferedInputStream(new FileInputStream(file));
            connected = true;
        }
        return stream;
    }

    private InputStream listing() throws IOException {
        String[] names = file.list();
        if (names == null) {
            throw new FileNotFoundException(file + " exists, but is not accessible");
        }
        Arrays.sort(names, String.CASE_INSENSITIVE_ORDER);
        return new ByteArrayInputStream((names.length == 0 ? "" : String.join("\n", names) + "\n").getBytes());
    }

    private synchronized List<String[]> headers() {
        if (headers == null) {
            headers = new ArrayList<>();
            if (file.isDirectory()) {
                headers.add(new String[] {"content-type", "text/plain"});
            } else if (file.exists()) {
                addFileHeaders();
            }
        }
        return headers;
    }

    private void addFileHeaders() {
        String type = guessContentTypeFromName(file.getPath());
        if (type != null) {
            headers.add(new String[] {"content-type", type});
        }
        headers.add(new String[] {"content-length", Long.toString(file.length())});
        GregorianCalendar modified = new GregorianCalendar(TimeZone.getTimeZone("GMT"));
        modified.setTimeInMillis(file.lastModified());
        if (modified.getTimeInMillis() != 0) {
            headers.add(new String[] {"last-modified", String.format(Locale.US, "%ta, %<td %<tb %<tY %<tT GMT", modified)});
        }
    }

    @Override
    public String getHeaderField(String name) {
        for (String[] header : headers()) {
            if (header[0].equalsIgnoreCase(name)) {
                return header[1];
            }
        }
        return null;
    }

    @Override
    public String getHeaderField(int index) {
        return index >= 0 && index < headers().size() ? headers().get(index)[1] : null;
    }

    @Override
    public String getHeaderFieldKey(int index) {
        return index >= 0 && index < headers().size() ? headers().get(index)[0] : null;
    }

    @Override
    public Map<String, List<String>> getHeaderFields() {
        Map<String, List<String>> fields = new HashMap<>();
        for (String[] header : headers()) {
            fields.put(header[0], Collections.singletonList(header[1]));
        }
        return Collections.unmodifiableMap(fields);
    }

    @Override
    public synchronized String getContentType() {
        String type = getHeaderField("content-type");
        if (type != null) {
            return type;
        }
        try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
            type = MediaTypes.sniff(in);
            type = type != null ? type : MediaTypes.UNKNOWN;
            headers.add(new String[] {"content-type", type});
            return type;
        } catch (IOException unreadable) {
            return MediaTypes.UNKNOWN;
        }
    }

    @Override
    public long getContentLengthLong() {
        return file.length();
    }

    @Override
    public long getLastModified() {
        return file.lastModified();
    }
}
