package java.net.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the parameters of headers, such as {@code ; charset=utf-8}. */
final class Parameters {
    private Parameters() {}

    /** Null if there is none. */
    private static String find(String header, String name) {
        Matcher found = Pattern.compile("(?i);\\s*" + name + "\\s*=\\s*(?:\"([^\"]*)\"|([^;\\s]*))").matcher(header);
        return !found.find() ? null : found.group(1) != null ? found.group(1) : found.group(2);
    }

    static Charset charsetOf(HttpResponse.ResponseInfo response) {
        String type = response.headers().firstValue("Content-Type").orElse("");
        String name = type.indexOf(';') < 0 ? null : find(type, "charset");
        try {
            return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            return StandardCharsets.UTF_8;
        }
    }

    /** The server chooses the last part of the name only, so the file stays in the folder. */
    static Path fileOf(HttpResponse.ResponseInfo response, Path folder) {
        String header = response.headers().firstValue("Content-Disposition").orElse("");
        String given = header.regionMatches(true, 0, "attachment;", 0, 11) ? find(header, "filename") : null;
        String name = given == null
                ? "" : given.substring(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1);
        if (name.isEmpty() || name.equals(".") || name.equals("..") || name.indexOf(':') >= 0) {
            throw new UncheckedIOException(new IOException("No usable file name in Content-Disposition: " + header));
        }
        return folder.resolve(name);
    }
}
