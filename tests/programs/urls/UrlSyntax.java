import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import probe.Trials;

/** Parses URLs. None is opened, and none with a host is compared, for which HotSpot would look the host up. */
public class UrlSyntax {
    static List<Object> parts(URL url) {
        return Arrays.asList(url, url.getProtocol(), url.getAuthority(), url.getUserInfo(), url.getHost(), url.getPort(),
                url.getDefaultPort(), url.getFile(), url.getPath(), url.getQuery(), url.getRef());
    }

    static String anyPath() {
        return joined(6, "/", "/", "/", "a", "bc", ".", "..", "../", "./", "?q", "#r", "%20", " ");
    }

    public static void main(String[] args) throws Exception {
        for (String spec : new String[] {"http://me:pw@example.test:8080/a/b?c=d#e", " URL:HTTPS://Example.test ",
            "ftp://[::1]:21/", "file:/a b/c", "file:///C:/x", "file:relative", "file:////share/x", "mailto:a@example.test",
            "jar:file:/a.jar!/b/c#runtime", "jrt:/java.base/java/lang/Object.class", "", "a/b", "c:\\dir", "gopher://x",
            "http://x:port/", "http://x:-2/", "http://[::1/", "http://[x]/", "http://a b/", "mailto:", "jar:file:/a.jar",
            "jar:nothing!/", "jar:jar:file:/a.jar!/b.jar!/c"}) {
            show(spec, () -> parts(new URL(spec)));
        }
        show("parts", () -> parts(new URL("HTTP", "::1", 80, "/a?b?c#d")));
        show("no host", () -> parts(new URL("file", null, "a")));
        show("bad port", () -> new URL("http", "x", -2, "/"));
        show("bad host", () -> new URL("http", "x/y", "/"));
        show("to URI", () -> new URL("file:/a b").toURI());
        show("from URI", () -> parts(new URI("file:/a%20b?c").toURL()));
        show("from relative URI", () -> new URI("a").toURL());
        for (String[] pair : new String[][] {{"file:/a", "file:///a"}, {"file:/a#x", "file:/a#y"}, {"file:/a", "file:/A"},
            {"jar:file:/a!/b", "jar:file:///a!/b"}, {"jar:file:/a!/b", "jar:file:/a!/c"}, {"jar:file:/a!/", "file:/a"}}) {
            URL one = new URL(pair[0]);
            URL other = new URL(pair[1]);
            show(one + " and " + other, () -> List.of(one.equals(other), one.sameFile(other), one.hashCode()));
        }

        for (String reference : "?q ./a ./ a/../.. ../.. ../../../a a/../../b".split(" ")) {
            show(reference, () -> new URL(new URL("http://h"), reference) + " " + new URL(new URL("file:x"), reference) + " "
                    + new URL(new URL("file:/x"), reference));
        }

        Trials.run("absolute", 250, true, () -> parts(new URL(oneOf("http:", "file:", "ftp:") + oneOf("", "/", "//", "//")
                + joined(3, "h", "u@", ":8", ":", "[::1]", ".") + anyPath())));
        Trials.run("relative", 250, true, () -> parts(new URL(
                new URL(oneOf("http://h", "http://h/a/b/c?q#r", "file:/a/b/", "file:a/b", "file:a")),
                oneOf("", "", "", "file:", "http:") + anyPath())));
        Trials.run("in a JAR", 150, true, () -> parts(new URL(
                new URL(oneOf("jar:file:/a.jar!/", "jar:file:/d/a.jar!/b/c")),
                oneOf("", "/") + joined(4, "a/", "bc/", "../", "./") + oneOf("", "x", ".", "..", "x#r", "x?q"))));
        Trials.run("encode", 100, true, () -> URLEncoder.encode(
                joined(6, "a", "Z", "9", " ", "*", "-", "_", ".", "~", "+", "%", "/", "\u00e9", "\u20ac", "\ud83d\ude00", "\ud83d"),
                oneOf(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16BE)));
        Trials.run("decode", 150, true, () -> URLDecoder.decode(
                joined(5, "a", "+", "%20", "%c3", "%A9", "%E2%82%AC", "\u00e9", "%", "%4", "%-1", "%zz"),
                oneOf("UTF-8", "ISO-8859-1")));
        show("unknown charset", () -> URLEncoder.encode("a", "nothing"));
        show("empty charset", () -> URLDecoder.decode("a", ""));
    }
}
