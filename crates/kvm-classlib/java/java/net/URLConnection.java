package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.net.MediaTypes;
import java.security.AllPermission;
import java.security.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The way to the resource of a URL: first its settings, and once connected its headers and content. */
public abstract class URLConnection {
    private static boolean defaultAllowUserInteraction;
    private static boolean isCachingOff;
    /** The protocols that have a default of their own for caching. */
    private static Map<String, Boolean> cachingByProtocol;
    private static FileNameMap fileNameMap;
    private static ContentHandlerFactory contentHandlers;

    protected URL url;
    protected boolean doInput = true;
    protected boolean doOutput;
    protected boolean allowUserInteraction = defaultAllowUserInteraction;
    protected boolean useCaches;
    protected long ifModifiedSince;
    protected boolean connected;

    private int connectTimeout;
    private int readTimeout;
    /** Pairs of key and value, oldest first. */
    private final List<String[]> requestProperties = new ArrayList<>();

    protected URLConnection(URL url) {
        this.url = url;
        useCaches = url == null ? !isCachingOff : getDefaultUseCaches(url.getProtocol());
    }

    public abstract void connect() throws IOException;

    public URL getURL() {
        return url;
    }

    public Permission getPermission() throws IOException {
        return new AllPermission();
    }

    public InputStream getInputStream() throws IOException {
        throw new UnknownServiceException("protocol doesn't support input");
    }

    public OutputStream getOutputStream() throws IOException {
        throw new UnknownServiceException("protocol doesn't support output");
    }

    public Object getContent() throws IOException {
        InputStream in = getInputStream();
        ContentHandler handler = contentHandler();
        return handler == null ? in : handler.getContent(this);
    }

    public Object getContent(Class<?>[] classes) throws IOException {
        InputStream in = getInputStream();
        ContentHandler handler = contentHandler();
        if (handler != null) {
            return handler.getContent(this, classes);
        }
        for (Class<?> wanted : classes) {
            if (wanted.isInstance(in)) {
                return in;
            }
        }
        return null;
    }

    private ContentHandler contentHandler() throws UnknownServiceException {
        String type = getContentType();
        if (type == null) {
            throw new UnknownServiceException("no content-type");
        }
        int end = type.indexOf(';');
        ContentHandlerFactory factory = contentHandlers;
        return factory == null ? null : factory.createContentHandler(end < 0 ? type : type.substring(0, end));
    }

    public static synchronized void setContentHandlerFactory(ContentHandlerFactory factory) {
        if (contentHandlers != null) {
            throw new Error("factory already defined");
        }
        contentHandlers = factory;
    }

    public static FileNameMap getFileNameMap() {
        if (fileNameMap == null) {
            fileNameMap = new MediaTypes();
        }
        return fileNameMap;
    }

    public static void setFileNameMap(FileNameMap map) {
        fileNameMap = map;
    }

    public static String guessContentTypeFromName(String name) {
        return getFileNameMap().getContentTypeFor(name);
    }

    public static String guessContentTypeFromStream(InputStream in) throws IOException {
        return MediaTypes.sniff(in);
    }

    public String getHeaderField(String name) {
        return null;
    }

    public String getHeaderField(int index) {
        return null;
    }

    public String getHeaderFieldKey(int index) {
        return null;
    }

    public Map<String, List<String>> getHeaderFields() {
        return Collections.emptyMap();
    }

    public int getHeaderFieldInt(String name, int fallback) {
        long value = getHeaderFieldLong(name, fallback);
        return value == (int) value ? (int) value : fallback;
    }

    public long getHeaderFieldLong(String name, long fallback) {
        String value = getHeaderField(name);
        try {
            return value == null ? fallback : Long.parseLong(value);
        } catch (NumberFormatException notNumber) {
            return fallback;
        }
    }

    @SuppressWarnings("deprecation")
    public long getHeaderFieldDate(String name, long fallback) {
        String value = getHeaderField(name);
        try {
            return value == null ? fallback : Date.parse(value);
        } catch (IllegalArgumentException notDate) {
            return fallback;
        }
    }

    public int getContentLength() {
        long length = getContentLengthLong();
        return length > Integer.MAX_VALUE ? -1 : (int) length;
    }

    public long getContentLengthLong() {
        return getHeaderFieldLong("content-length", -1);
    }

    public String getContentType() {
        return getHeaderField("content-type");
    }

    public String getContentEncoding() {
        return getHeaderField("content-encoding");
    }

    public long getExpiration() {
        return getHeaderFieldDate("expires", 0);
    }

    public long getDate() {
        return getHeaderFieldDate("date", 0);
    }

    public long getLastModified() {
        return getHeaderFieldDate("last-modified", 0);
    }

    private void checkNotConnected() {
        if (connected) {
            throw new IllegalStateException("Already connected");
        }
    }

    private static int checkTimeout(int timeout) {
        if (timeout < 0) {
            throw new IllegalArgumentException("timeout can not be negative");
        }
        return timeout;
    }

    public int getConnectTimeout() {
        return connectTimeout;
    }

    public void setConnectTimeout(int value) {
        connectTimeout = checkTimeout(value);
    }

    public int getReadTimeout() {
        return readTimeout;
    }

    public void setReadTimeout(int value) {
        readTimeout = checkTimeout(value);
    }

    public boolean getDoInput() {
        return doInput;
    }

    public void setDoInput(boolean value) {
        checkNotConnected();
        doInput = value;
    }

    public boolean getDoOutput() {
        return doOutput;
    }

    public void setDoOutput(boolean value) {
        checkNotConnected();
        doOutput = value;
    }

    public boolean getAllowUserInteraction() {
        return allowUserInteraction;
    }

    public void setAllowUserInteraction(boolean value) {
        checkNotConnected();
        allowUserInteraction = value;
    }

    public boolean getUseCaches() {
        return useCaches;
    }

    public void setUseCaches(boolean value) {
        checkNotConnected();
        useCaches = value;
    }

    public long getIfModifiedSince() {
        return ifModifiedSince;
    }

    public void setIfModifiedSince(long value) {
        checkNotConnected();
        ifModifiedSince = value;
    }

    public boolean getDefaultUseCaches() {
        return !isCachingOff;
    }

    public void setDefaultUseCaches(boolean value) {
        isCachingOff = !value;
    }

    public static synchronized boolean getDefaultUseCaches(String protocol) {
        String key = protocol.toLowerCase(Locale.ROOT);
        return cachingByProtocol == null ? !isCachingOff : cachingByProtocol.getOrDefault(key, !isCachingOff);
    }

    public static synchronized void setDefaultUseCaches(String protocol, boolean value) {
        if (cachingByProtocol == null) {
            cachingByProtocol = new HashMap<>();
        }
        cachingByProtocol.put(protocol.toLowerCase(Locale.ROOT), value);
    }

    public static boolean getDefaultAllowUserInteraction() {
        return defaultAllowUserInteraction;
    }

    public static void setDefaultAllowUserInteraction(boolean value) {
        defaultAllowUserInteraction = value;
    }

    public void addRequestProperty(String key, String value) {
        checkNotConnected();
        requestProperties.add(new String[] {Objects.requireNonNull(key, "key is null"), value});
    }

    public void setRequestProperty(String key, String value) {
        checkNotConnected();
        String[] pair = newestProperty(Objects.requireNonNull(key, "key is null"));
        if (pair == null) {
            requestProperties.add(new String[] {key, value});
        } else {
            pair[1] = value;
        }
    }

    public String getRequestProperty(String key) {
        checkNotConnected();
        String[] pair = newestProperty(key);
        return pair == null ? null : pair[1];
    }

    private String[] newestProperty(String key) {
        for (int i = requestProperties.size() - 1; i >= 0; i--) {
            if (requestProperties.get(i)[0].equalsIgnoreCase(key)) {
                return requestProperties.get(i);
            }
        }
        return null;
    }

    public Map<String, List<String>> getRequestProperties() {
        checkNotConnected();
        Map<String, List<String>> values = new HashMap<>();
        for (String[] pair : requestProperties) {
            values.computeIfAbsent(pair[0], key -> new ArrayList<>()).add(pair[1]);
        }
        values.replaceAll((key, list) -> Collections.unmodifiableList(list));
        return Collections.unmodifiableMap(values);
    }

    /** Does nothing, as specified. */
    @Deprecated
    public static void setDefaultRequestProperty(String key, String value) {
    }

    @Deprecated
    public static String getDefaultRequestProperty(String key) {
        return null;
    }

    @Override
    public String toString() {
        return getClass().getName() + ":" + url;
    }
}
