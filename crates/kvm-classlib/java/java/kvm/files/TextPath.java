package java.kvm.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The syntax that paths of the host and of archives share. The text has no doubled separator, nor a last one but a
 * root's.
 */
abstract class TextPath implements Path {
    final String text;
    final int rootLength;
    private final char separator;
    /** Where each name starts, and last, one more than where the text ends. Null until it is needed. */
    private int[] starts;

    TextPath(String text, int rootLength, char separator) {
        this.text = text;
        this.rootLength = rootLength;
        this.separator = separator;
    }

    /** A path of the same file system. */
    abstract TextPath with(String otherText, int otherRootLength);

    /** Drops the separators that are doubled or last, from {@code start} on. */
    static String tidy(String text, int start, char separator) {
        if (text.indexOf('\0') >= 0) {
            throw new InvalidPathException(text, "Nul character not allowed");
        }
        int last = text.length() - 1;
        boolean isTidy = last < start || text.charAt(last) != separator && text.charAt(start) != separator
                && text.indexOf(separator == '/' ? "//" : "\\\\", start) < 0;
        if (isTidy) {
            return text;
        }
        char[] chars = text.toCharArray();
        int length = start;
        for (int i = start; i <= last; i++) {
            if (chars[i] != separator || length > start && chars[length - 1] != separator) {
                chars[length++] = chars[i];
            }
        }
        return new String(chars, 0, length > start && chars[length - 1] == separator ? length - 1 : length);
    }

    static String join(String first, String[] more) {
        if (more.length == 0) {
            return Objects.requireNonNull(first);
        }
        StringBuilder joined = new StringBuilder(first);
        for (String next : more) {
            if (!next.isEmpty()) {
                joined.append(joined.length() > 0 ? "/" : "").append(next);
            }
        }
        return joined.toString();
    }

    private boolean ignoresCase() {
        return separator == '\\';
    }

    private boolean isSibling(Path other) {
        return other instanceof TextPath && other.getFileSystem() == getFileSystem();
    }

    private TextPath checked(Path other) {
        if (Objects.requireNonNull(other).getClass() != getClass()) {
            throw new ProviderMismatchException();
        }
        return (TextPath) other;
    }

    /** The empty path has one name, which is empty. */
    private int[] starts() {
        if (starts == null) {
            int count = rootLength > 0 && rootLength == text.length() ? 0 : 1;
            for (int at = rootLength; (at = text.indexOf(separator, at) + 1) > 0;) {
                count++;
            }
            int[] found = new int[count + 1];
            for (int i = 0, at = rootLength; i < count; i++, at = text.indexOf(separator, at) + 1) {
                found[i] = at;
            }
            found[count] = text.length() + 1;
            starts = found;
        }
        return starts;
    }

    private String name(int index) {
        return text.substring(starts()[index], starts[index + 1] - 1);
    }

    @Override
    public final Path getRoot() {
        return rootLength == 0 ? null : with(text.substring(0, rootLength), rootLength);
    }

    @Override
    public final Path getFileName() {
        int start = Math.max(text.lastIndexOf(separator) + 1, rootLength);
        return start == 0 ? this : start == text.length() ? null : with(text.substring(start), 0);
    }

    @Override
    public final Path getParent() {
        int end = Math.max(text.lastIndexOf(separator), rootLength);
        return end == 0 || end == text.length() ? null : with(text.substring(0, end), rootLength);
    }

    @Override
    public final int getNameCount() {
        return starts().length - 1;
    }

    @Override
    public final Path getName(int index) {
        return subpath(index, index + 1);
    }

    @Override
    public final Path subpath(int start, int end) {
        if (start < 0 || end <= start || end > getNameCount()) {
            throw new IllegalArgumentException();
        }
        return with(text.substring(starts[start], starts[end] - 1), 0);
    }

    @Override
    public final boolean startsWith(Path other) {
        if (!isSibling(Objects.requireNonNull(other))) {
            return false;
        }
        TextPath start = (TextPath) other;
        int length = start.text.length();
        return start.rootLength == rootLength && text.regionMatches(ignoresCase(), 0, start.text, 0, length)
                && (length == text.length()
                || length > 0 && (length == rootLength || text.charAt(length) == separator));
    }

    @Override
    public final boolean endsWith(Path other) {
        if (!isSibling(Objects.requireNonNull(other))) {
            return false;
        }
        TextPath end = (TextPath) other;
        if (end.rootLength > 0 || end.text.isEmpty()) {
            return equals(end);
        }
        int start = text.length() - end.text.length();
        return start >= rootLength && text.regionMatches(ignoresCase(), start, end.text, 0, end.text.length())
                && (start == rootLength || text.charAt(start - 1) == separator);
    }

    /** The names without dots, but for the {@code ..} with which a relative path may start. */
    private List<String> normalNames() {
        List<String> names = new ArrayList<>();
        boolean hasTop = rootLength > 0 && text.charAt(rootLength - 1) == separator;
        for (int i = 0, count = getNameCount(); i < count; i++) {
            String name = name(i);
            if (name.equals("..") && !names.isEmpty() && !names.get(names.size() - 1).equals("..")) {
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".") && !(hasTop && name.equals(".."))) {
                names.add(name);
            }
        }
        return names;
    }

    @Override
    public final Path normalize() {
        if (!text.startsWith(".", rootLength) && !text.contains(separator == '/' ? "/." : "\\.")) {
            return this;
        }
        return with(text.substring(0, rootLength).concat(String.join(String.valueOf(separator), normalNames())),
                rootLength);
    }

    @Override
    public Path resolve(Path other) {
        TextPath rest = checked(other);
        return rest.rootLength > 0 ? with(rest.text, rest.rootLength) : child(rest.text);
    }

    /** Adds names, which are tidy and have no root. */
    final TextPath child(String names) {
        return names.isEmpty() ? this
                : with(text.length() == rootLength ? text.concat(names) : text + separator + names, rootLength);
    }

    @Override
    public final Path relativize(Path other) {
        TextPath goal = checked(other);
        if (goal.equals(this)) {
            return with("", 0);
        }
        if (goal.isAbsolute() != isAbsolute() || (goal.rootLength == 0) != (rootLength == 0)) {
            throw new IllegalArgumentException("'other' is different type of Path");
        }
        if (goal.rootLength != rootLength || !text.regionMatches(true, 0, goal.text, 0, rootLength)) {
            throw new IllegalArgumentException("'other' has different root");
        }
        if (text.isEmpty()) {
            return goal;
        }
        List<String> from = normalNames();
        List<String> to = goal.normalNames();
        int shared = 0;
        while (shared < from.size() && shared < to.size() && compare(from.get(shared), to.get(shared)) == 0) {
            shared++;
        }
        if (shared < from.size() && from.get(shared).equals("..")) {
            throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
        }
        List<String> way = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        way.addAll(to.subList(shared, to.size()));
        return with(String.join(String.valueOf(separator), way), 0);
    }

    private int compare(String first, String second) {
        if (ignoresCase()) {
            return first.toUpperCase(Locale.ROOT).compareTo(second.toUpperCase(Locale.ROOT));
        }
        return first.compareTo(second);
    }

    @Override
    public final int compareTo(Path other) {
        return compare(text, getClass().cast(other).text);
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof TextPath && isSibling((Path) other) && compare(text, ((TextPath) other).text) == 0;
    }

    @Override
    public final int hashCode() {
        return (ignoresCase() ? text.toUpperCase(Locale.ROOT) : text).hashCode();
    }

    @Override
    public final String toString() {
        return text;
    }

    /** Escapes all that may not be in the path of a URI, and all beyond ASCII. */
    static String escape(String path) {
        StringBuilder escaped = new StringBuilder();
        for (byte next : path.getBytes(StandardCharsets.UTF_8)) {
            if (next > ' ' && next < 0x7F && "\"#%<>?[\\]^`{|}".indexOf(next) < 0) {
                escaped.append((char) next);
            } else {
                escaped.append('%').append("0123456789ABCDEF".charAt(next >> 4 & 15)).append(
                        "0123456789ABCDEF".charAt(next & 15));
            }
        }
        return escaped.toString();
    }
}
