package java.net;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A name and a value that a server has a client send back. */
public final class HttpCookie implements Cloneable {
    private final String name;
    private final long created = System.currentTimeMillis();
    private String value;
    private String comment;
    private String commentUrl;
    private String domain;
    private String path;
    private String ports;
    private long maxAge = -1;
    private int version = 1;
    private boolean isDiscarded;
    private boolean isSecure;
    private boolean isHttpOnly;

    public HttpCookie(String name, String value) {
        this.name = name.trim();
        this.value = value;
        if (this.name.isEmpty() || this.name.startsWith("$")
                || this.name.chars().anyMatch(c -> c <= ' ' || c >= 0x7F || c == ',' || c == ';')) {
            throw new IllegalArgumentException("Illegal cookie name");
        }
    }

    public static List<HttpCookie> parse(String header) {
        return CookieParser.parse(header);
    }

    public boolean hasExpired() {
        return maxAge == 0 || maxAge > 0 && (System.currentTimeMillis() - created) / 1000 > maxAge;
    }

    public String getName() {
        return name;
    }

    public String getValue() {
        return value;
    }

    public void setValue(String value) {
        this.value = value;
    }

    public String getComment() {
        return comment;
    }

    public void setComment(String comment) {
        this.comment = comment;
    }

    public String getCommentURL() {
        return commentUrl;
    }

    public void setCommentURL(String commentUrl) {
        this.commentUrl = commentUrl;
    }

    public String getPath() {
        return path;
    }

    public void setPath(String path) {
        this.path = path;
    }

    public String getPortlist() {
        return ports;
    }

    public void setPortlist(String ports) {
        this.ports = ports;
    }

    public long getMaxAge() {
        return maxAge;
    }

    public void setMaxAge(long maxAge) {
        this.maxAge = maxAge;
    }

    public boolean getDiscard() {
        return isDiscarded;
    }

    public void setDiscard(boolean isDiscarded) {
        this.isDiscarded = isDiscarded;
    }

    public boolean getSecure() {
        return isSecure;
    }

    public void setSecure(boolean isSecure) {
        this.isSecure = isSecure;
    }

    public boolean isHttpOnly() {
        return isHttpOnly;
    }

    public void setHttpOnly(boolean isHttpOnly) {
        this.isHttpOnly = isHttpOnly;
    }

    public String getDomain() {
        return domain;
    }

    public void setDomain(String domain) {
        this.domain = lower(domain);
    }

    public int getVersion() {
        return version;
    }

    public void setVersion(int version) {
        this.version = Socket.check(version == 0 || version == 1, version, "cookie version should be 0 or 1");
    }

    private static String lower(String text) {
        return text == null ? null : text.toLowerCase(Locale.ROOT);
    }

    /** The rule of RFC 2965. */
    public static boolean domainMatches(String domain, String host) {
        if (domain == null || host == null) {
            return false;
        }
        boolean isLocal = domain.equalsIgnoreCase(".local");
        int dot = domain.indexOf('.', 1);
        if (!isLocal && (dot < 0 || dot == domain.length() - 1)) {
            return false;
        }
        if (host.indexOf('.') < 0 && (isLocal || domain.equalsIgnoreCase(host + ".local"))) {
            return true;
        }
        int extra = host.length() - domain.length();
        if (extra <= 0) {
            return domain.equalsIgnoreCase(extra == 0 ? host : "." + host);
        }
        // Without the dot, evilexample.com would match example.com.
        return domain.startsWith(".") && host.indexOf('.') == extra && host.substring(extra).equalsIgnoreCase(domain);
    }

    @Override
    public String toString() {
        if (version == 0) {
            return name + "=" + value;
        }
        return name + "=\"" + value + '"' + attribute("Path", path) + attribute("Domain", domain)
                + attribute("Port", ports);
    }

    private static String attribute(String name, String value) {
        return value == null ? "" : ";$" + name + "=\"" + value + '"';
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof HttpCookie)) {
            return false;
        }
        HttpCookie other = (HttpCookie) object;
        return name.equalsIgnoreCase(other.name) && Objects.equals(domain, other.domain)
                && Objects.equals(path, other.path);
    }

    @Override
    public int hashCode() {
        return lower(name).hashCode() + Objects.hashCode(domain) + Objects.hashCode(path);
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
