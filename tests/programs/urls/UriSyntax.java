import static probe.Probe.show;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import probe.Trials;

public class UriSyntax {
    static List<Object> parts(URI uri) {
        return Arrays.asList(uri, uri.toASCIIString(), uri.isOpaque(), uri.getScheme(), uri.getRawSchemeSpecificPart(),
                uri.getSchemeSpecificPart(), uri.getRawAuthority(), uri.getUserInfo(), uri.getHost(), uri.getPort(),
                uri.getRawPath(), uri.getPath(), uri.getQuery(), uri.getFragment(), uri.hashCode());
    }

    static String anyText() {
        return joined(5, "a", "B", "1", "/", "/", ":", "@", "?", "#", ".", "-", "%", "%4a", " ", "[", "]", "\u00e9", "\u00a0");
    }

    static String textOrNull() {
        return below(3) == 0 ? null : anyText();
    }

    static String anyHost() {
        return below(2) == 0 ? joined(7, "1", "25", "256", ".", ".", "a", "-", "_", ":", "@")
                : "[" + joined(7, "1:", "ab:", "1:2:3:", ":", "::", "f", "1.2.3.4", "12345", "%e") + "]";
    }

    static URI anyUri() throws URISyntaxException {
        return new URI(oneOf("", "", "/", "s:/", "S://h/", "s://H:1/", "s://a_b/", "s:o")
                + joined(4, "a/", "b", "./", "../", "..", "b//", "%4a", "%4A") + oneOf("", "", "?q", "#f"));
    }

    public static void main(String[] args) throws Exception {
        URI base = new URI("http://a/b/c/d;p?q");
        for (String reference : "g:h g ./g g/ /g //g ?y g?y #s ;x  . .. ../g ../../.. ../../../g /./g g/../h ./a:b".split(" ")) {
            show("resolve " + reference, () -> base.resolve(reference));
        }
        for (String text : new String[] {"s://me@[::1]:8/a%20b?c%3D#%C3%A9", "mailto:a@b", "file:///a", "file:/a b", "C:\\x",
            ":a", "a:", "s://", "a#b#c", "%4", "s://a:b/", "s://a:99999999999/"}) {
            show(text, () -> parts(URI.create(text)));
        }
        Trials.run("parse", 250, true, () -> parts(new URI(oneOf("", "s:", "s://", "//") + anyText())));
        Trials.run("server", 250, true, () -> parts(new URI("s://" + anyHost() + oneOf("", ":80", "/")).parseServerAuthority()));
        Trials.run("from three", 80, true, () -> parts(new URI(oneOf("s", null), textOrNull(), textOrNull())));
        Trials.run("from five", 80, true,
                () -> parts(new URI(oneOf("s", null), textOrNull(), oneOf("/", "") + anyText(), textOrNull(), textOrNull())));
        Trials.run("from seven", 80, true, () -> parts(new URI(oneOf("s", null), textOrNull(), oneOf("h", "::1", "a_b", null),
                oneOf(-1, 8), "/" + anyText(), textOrNull(), textOrNull())));
        Trials.run("normalize", 100, true, () -> parts(anyUri().normalize()));
        Trials.run("resolve", 150, true, () -> parts(anyUri().resolve(anyUri())));
        Trials.run("relativize", 150, true, () -> anyUri().relativize(anyUri()));
        Trials.run("compare", 150, true, () -> {
            URI one = anyUri();
            URI other = anyUri();
            return Integer.signum(one.compareTo(other)) + " " + one.equals(other);
        });
    }
}
