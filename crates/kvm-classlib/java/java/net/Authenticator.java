package java.net;

/** Supplies a password when a server or a proxy asks for one. */
public abstract class Authenticator {
    public enum RequestorType { PROXY, SERVER }

    private static Authenticator chosen;

    private String host;
    private InetAddress site;
    private int port = -1;
    private String protocol;
    private String prompt;
    private String scheme;
    private URL url;
    private RequestorType type = RequestorType.SERVER;

    public Authenticator() {
    }

    public static void setDefault(Authenticator authenticator) {
        chosen = authenticator;
    }

    public static Authenticator getDefault() {
        return chosen;
    }

    public static PasswordAuthentication requestPasswordAuthentication(InetAddress site, int port, String protocol,
            String prompt, String scheme) {
        return requestPasswordAuthentication(null, site, port, protocol, prompt, scheme);
    }

    public static PasswordAuthentication requestPasswordAuthentication(String host, InetAddress site, int port,
            String protocol, String prompt, String scheme) {
        return requestPasswordAuthentication(host, site, port, protocol, prompt, scheme, null, RequestorType.SERVER);
    }

    public static PasswordAuthentication requestPasswordAuthentication(String host, InetAddress site, int port,
            String protocol, String prompt, String scheme, URL url, RequestorType type) {
        return requestPasswordAuthentication(null, host, site, port, protocol, prompt, scheme, url, type);
    }

    public static PasswordAuthentication requestPasswordAuthentication(Authenticator given, String host,
            InetAddress site, int port, String protocol, String prompt, String scheme, URL url, RequestorType type) {
        Authenticator asked = given != null ? given : chosen;
        return asked == null ? null
                : asked.requestPasswordAuthenticationInstance(host, site, port, protocol, prompt, scheme, url, type);
    }

    public synchronized PasswordAuthentication requestPasswordAuthenticationInstance(String host, InetAddress site,
            int port, String protocol, String prompt, String scheme, URL url, RequestorType type) {
        this.host = host;
        this.site = site;
        this.port = port;
        this.protocol = protocol;
        this.prompt = prompt;
        this.scheme = scheme;
        this.url = url;
        this.type = type;
        return getPasswordAuthentication();
    }

    protected PasswordAuthentication getPasswordAuthentication() {
        return null;
    }

    protected final String getRequestingHost() {
        return host;
    }

    protected final InetAddress getRequestingSite() {
        return site;
    }

    protected final int getRequestingPort() {
        return port;
    }

    protected final String getRequestingProtocol() {
        return protocol;
    }

    protected final String getRequestingPrompt() {
        return prompt;
    }

    protected final String getRequestingScheme() {
        return scheme;
    }

    protected URL getRequestingURL() {
        return url;
    }

    protected RequestorType getRequestorType() {
        return type;
    }
}
