package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.http.Head;
import java.security.Permission;
import java.util.Arrays;
import java.util.Date;

/** One HTTP request and its response. */
public abstract class HttpURLConnection extends URLConnection {
    public static final int HTTP_OK = 200;
    public static final int HTTP_CREATED = 201;
    public static final int HTTP_ACCEPTED = 202;
    public static final int HTTP_NOT_AUTHORITATIVE = 203;
    public static final int HTTP_NO_CONTENT = 204;
    public static final int HTTP_RESET = 205;
    public static final int HTTP_PARTIAL = 206;
    public static final int HTTP_MULT_CHOICE = 300;
    public static final int HTTP_MOVED_PERM = 301;
    public static final int HTTP_MOVED_TEMP = 302;
    public static final int HTTP_SEE_OTHER = 303;
    public static final int HTTP_NOT_MODIFIED = 304;
    public static final int HTTP_USE_PROXY = 305;
    public static final int HTTP_BAD_REQUEST = 400;
    public static final int HTTP_UNAUTHORIZED = 401;
    public static final int HTTP_PAYMENT_REQUIRED = 402;
    public static final int HTTP_FORBIDDEN = 403;
    public static final int HTTP_NOT_FOUND = 404;
    public static final int HTTP_BAD_METHOD = 405;
    public static final int HTTP_NOT_ACCEPTABLE = 406;
    public static final int HTTP_PROXY_AUTH = 407;
    public static final int HTTP_CLIENT_TIMEOUT = 408;
    public static final int HTTP_CONFLICT = 409;
    public static final int HTTP_GONE = 410;
    public static final int HTTP_LENGTH_REQUIRED = 411;
    public static final int HTTP_PRECON_FAILED = 412;
    public static final int HTTP_ENTITY_TOO_LARGE = 413;
    public static final int HTTP_REQ_TOO_LONG = 414;
    public static final int HTTP_UNSUPPORTED_TYPE = 415;
    @Deprecated
    public static final int HTTP_SERVER_ERROR = 500;
    public static final int HTTP_INTERNAL_ERROR = 500;
    public static final int HTTP_NOT_IMPLEMENTED = 501;
    public static final int HTTP_BAD_GATEWAY = 502;
    public static final int HTTP_UNAVAILABLE = 503;
    public static final int HTTP_GATEWAY_TIMEOUT = 504;
    public static final int HTTP_VERSION = 505;

    private static final int DEFAULT_CHUNK_LENGTH = 4096;
    private static boolean ignoresRedirects;

    protected String method = "GET";
    protected int chunkLength = -1;
    protected int fixedContentLength = -1;
    protected long fixedContentLengthLong = -1;
    protected int responseCode = -1;
    protected String responseMessage;
    protected boolean instanceFollowRedirects = !ignoresRedirects;

    protected HttpURLConnection(URL url) {
        super(url);
    }

    public abstract void disconnect();

    public abstract boolean usingProxy();

    public static void setFollowRedirects(boolean follows) {
        ignoresRedirects = !follows;
    }

    public static boolean getFollowRedirects() {
        return !ignoresRedirects;
    }

    public void setInstanceFollowRedirects(boolean follows) {
        instanceFollowRedirects = follows;
    }

    public boolean getInstanceFollowRedirects() {
        return instanceFollowRedirects;
    }

    public void setAuthenticator(Authenticator authenticator) {
        throw new UnsupportedOperationException("Supplying an authenticator is not supported by " + getClass());
    }

    public void setFixedLengthStreamingMode(int length) {
        checkFixedLength(length);
        fixedContentLength = length;
    }

    public void setFixedLengthStreamingMode(long length) {
        checkFixedLength(length);
        fixedContentLengthLong = length;
    }

    private void checkFixedLength(long length) {
        if (connected || chunkLength != -1) {
            throw new IllegalStateException(connected ? "Already connected" : "Chunked encoding streaming mode set");
        }
        if (length < 0) {
            throw new IllegalArgumentException("invalid content length");
        }
    }

    public void setChunkedStreamingMode(int length) {
        if (connected) {
            throw new IllegalStateException("Can't set streaming mode: already connected");
        }
        if (fixedContentLength != -1 || fixedContentLengthLong != -1) {
            throw new IllegalStateException("Fixed length streaming mode set");
        }
        chunkLength = length <= 0 ? DEFAULT_CHUNK_LENGTH : length;
    }

    public void setRequestMethod(String name) throws ProtocolException {
        if (connected) {
            throw new ProtocolException("Can't reset method: already connected");
        }
        if (!Arrays.asList("GET", "POST", "HEAD", "OPTIONS", "PUT", "DELETE", "TRACE").contains(name)) {
            throw new ProtocolException("Invalid HTTP method: " + name);
        }
        method = name;
    }

    public String getRequestMethod() {
        return method;
    }

    public int getResponseCode() throws IOException {
        if (responseCode != -1) {
            return responseCode;
        }
        String statusLine;
        try {
            getInputStream();
            statusLine = getHeaderField(0);
        } catch (IOException | RuntimeException failure) {
            statusLine = getHeaderField(0);
            if (statusLine == null) {
                throw failure;
            }
        }
        int code = statusLine == null ? -1 : Head.codeOf(statusLine);
        int reason = code < 0 ? -1 : statusLine.indexOf(' ', statusLine.indexOf(' ') + 1);
        responseMessage = reason < 0 ? null : statusLine.substring(reason + 1);
        return responseCode = code;
    }

    public String getResponseMessage() throws IOException {
        getResponseCode();
        return responseMessage;
    }

    public InputStream getErrorStream() {
        return null;
    }

    @Override
    @SuppressWarnings("deprecation")
    public long getHeaderFieldDate(String name, long fallback) {
        String value = getHeaderField(name);
        try {
            return value == null ? fallback : Date.parse(value.contains("GMT") ? value : value + " GMT");
        } catch (IllegalArgumentException notDate) {
            return fallback;
        }
    }

    @Override
    public Permission getPermission() throws IOException {
        return new SocketPermission(url.getHost() + ":" + (url.getPort() < 0 ? 80 : url.getPort()), "connect");
    }
}
