package java.kvm.http;

import java.io.IOException;
import java.io.OutputStream;
import java.net.CookieHandler;
import java.net.ProtocolException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The headers of a message, in order. Names are compared without regard to case. */
public final class Fields {
    private final List<String> names = new ArrayList<>();
    private final List<String> values = new ArrayList<>();

    public static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c >= 0x7F || "\"(),/:;<=>?@[\\]{}".indexOf(c) >= 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Whether text can stand in a line and not end it. */
    public static boolean isOneLine(String text) {
        return text.indexOf('\n') < 0 && text.indexOf('\r') < 0 && text.indexOf(0) < 0;
    }

    public Fields copy() {
        Fields copy = new Fields();
        copy.names.addAll(names);
        copy.values.addAll(values);
        return copy;
    }

    public int size() {
        return names.size();
    }

    public String name(int index) {
        return names.get(index);
    }

    public String value(int index) {
        return values.get(index);
    }

    private int lastIndexOf(String name) {
        int index = size() - 1;
        while (index >= 0 && !names.get(index).equalsIgnoreCase(name)) {
            index--;
        }
        return index;
    }

    /** The last value, or null. */
    public String get(String name) {
        int index = lastIndexOf(name);
        return index < 0 ? null : values.get(index);
    }

    public List<String> all(String name) {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                found.add(values.get(i));
            }
        }
        return found;
    }

    /** Whether the headers of a name list a word. */
    public boolean lists(String name, String word) {
        for (String listed : String.join(",", all(name)).split(",")) {
            if (listed.trim().equalsIgnoreCase(word)) {
                return true;
            }
        }
        return false;
    }

    public void add(String name, String value) {
        names.add(name);
        values.add(value);
    }

    public void addIfAbsent(String name, String value) {
        if (lastIndexOf(name) < 0) {
            add(name, value);
        }
    }

    /** Replaces the last value, or adds the first. */
    public void set(String name, String value) {
        int index = lastIndexOf(name);
        if (index < 0) {
            add(name, value);
        } else {
            values.set(index, value);
        }
    }

    public void remove(String... unwanted) {
        for (String name : unwanted) {
            for (int index = lastIndexOf(name); index >= 0; index = lastIndexOf(name)) {
                names.remove(index);
                values.remove(index);
            }
        }
    }

    /** Fills a map, whose lists cannot then be changed. */
    public Map<String, List<String>> into(Map<String, List<String>> map) {
        for (int i = 0; i < size(); i++) {
            map.computeIfAbsent(names.get(i), name -> new ArrayList<>()).add(values.get(i));
        }
        map.replaceAll((name, list) -> Collections.unmodifiableList(list));
        return map;
    }

    /** Puts the handler's cookies before the program's own. */
    public void addCookies(CookieHandler handler, URI uri) throws IOException {
        handler.get(uri, Collections.unmodifiableMap(into(new HashMap<>()))).forEach((name, cookies) -> {
            if (("Cookie".equalsIgnoreCase(name) || "Cookie2".equalsIgnoreCase(name)) && !cookies.isEmpty()) {
                List<String> both = new ArrayList<>(cookies);
                both.addAll(all(name));
                remove(name);
                add(name, String.join("; ", both));
            }
        });
    }

    /** Writes the head of a request. Whoever supplied its parts, none can end its line or start another. */
    void write(OutputStream out, String method, String target, Charset charset) throws IOException {
        if (!isToken(method)) {
            throw new ProtocolException("Invalid HTTP method: " + method);
        }
        StringBuilder head = new StringBuilder(method).append(' ');
        for (byte b : target.getBytes(StandardCharsets.UTF_8)) {
            if (b > ' ' && b < 0x7F) {
                head.append((char) b);
            } else {
                head.append('%').append(Integer.toHexString(0x100 | b & 0xFF).substring(1).toUpperCase(Locale.ROOT));
            }
        }
        head.append(" HTTP/1.1\r\n");
        for (int i = 0; i < size(); i++) {
            String value = Objects.toString(value(i), "");
            if (!isToken(name(i)) || !isOneLine(value)) {
                throw new ProtocolException("Illegal character(s) in the header " + name(i));
            }
            head.append(name(i)).append(": ").append(value).append("\r\n");
        }
        out.write(head.append("\r\n").toString().getBytes(charset));
    }
}
