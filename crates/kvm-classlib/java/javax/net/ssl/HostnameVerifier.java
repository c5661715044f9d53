package javax.net.ssl;

/** Has the last word on a server whose certificate is trusted, but is for other hosts. */
public interface HostnameVerifier {
    boolean verify(String host, SSLSession session);
}
