package java.net;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Keeps the state of HTTP between requests. */
public abstract class CookieHandler {
    private static CookieHandler chosen;

    public CookieHandler() {
    }

    public static CookieHandler getDefault() {
        return chosen;
    }

    public static void setDefault(CookieHandler handler) {
        chosen = handler;
    }

    public abstract Map<String, List<String>> get(URI uri, Map<String, List<String>> requestHeaders) throws IOException;

    public abstract void put(URI uri, Map<String, List<String>> responseHeaders) throws IOException;
}
