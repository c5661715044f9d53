package javax.net.ssl;

import java.util.Enumeration;

/** The sessions that can be resumed. */
public interface SSLSessionContext {
    SSLSession getSession(byte[] id);

    Enumeration<byte[]> getIds();

    void setSessionTimeout(int seconds);

    int getSessionTimeout();

    void setSessionCacheSize(int size);

    int getSessionCacheSize();
}
