package java.kvm.files;

import java.nio.file.PathMatcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Turns a glob into a regular expression. */
final class Glob {
    private final String glob;
    private final String separator;
    private final StringBuilder regex = new StringBuilder();
    private int next;

    private Glob(String glob, boolean isWindows) {
        this.glob = glob;
        separator = isWindows ? "\\\\" : "/";
    }

    static PathMatcher matcher(String syntaxAndPattern, boolean isWindows) {
        int colon = syntaxAndPattern.indexOf(':');
        if (colon <= 0) {
            throw new IllegalArgumentException();
        }
        String syntax = syntaxAndPattern.substring(0, colon);
        String text = syntaxAndPattern.substring(colon + 1);
        if (syntax.equalsIgnoreCase("glob")) {
            text = new Glob(text, isWindows).translate();
        } else if (!syntax.equalsIgnoreCase("regex")) {
            throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
        }
        Pattern pattern = Pattern.compile(text, isWindows ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
        return path -> pattern.matcher(path.toString()).matches();
    }

    private PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, glob, next - 1);
    }

    private boolean take(char c) {
        boolean isNext = next < glob.length() && glob.charAt(next) == c;
        next += isNext ? 1 : 0;
        return isNext;
    }

    private void literal(char c) {
        regex.append("\\.^$+*?{}[]()|&-".indexOf(c) >= 0 ? "\\" : "").append(c);
    }

    private String translate() {
        boolean isInGroup = false;
        while (next < glob.length()) {
            char c = glob.charAt(next++);
            if (c == '\\') {
                if (next == glob.length()) {
                    throw error("No character to escape");
                }
                literal(glob.charAt(next++));
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' && take('*') ? ".*" : "[^" + separator + (c == '*' ? "]*" : "]"));
            } else if (c == '[') {
                translateClass();
            } else if (c == '{' && isInGroup) {
                throw error("Cannot nest groups");
            } else if (c == '{' || isInGroup && (c == ',' || c == '}')) {
                regex.append(c == '{' ? "(?:" : c == ',' ? "|" : ")");
                isInGroup = c != '}';
            } else if (c == '/') {
                regex.append(separator);
            } else {
                literal(c);
            }
        }
        if (isInGroup) {
            throw error("Missing '}");
        }
        return regex.toString();
    }

    private void translateClass() {
        regex.append("(?!").append(separator).append(take('!') ? ")[^" : ")[");
        int first = next;
        // The character that a range could start from, or -1.
        int low = -1;
        while (!take(']')) {
            if (next == glob.length()) {
                throw error("Missing ']");
            }
            char c = glob.charAt(next++);
            if (c == '/' || c == separator.charAt(0)) {
                throw error("Explicit 'name separator' in class");
            }
            if (c != '-' || next - 1 == first) {
                literal(c);
                low = c == '-' ? -1 : c;
            } else if (low < 0) {
                throw error("Invalid range");
            } else if (next == glob.length() || glob.charAt(next) == ']') {
                literal(c);
            } else if (glob.charAt(next) < low) {
                throw error("Invalid range");
            } else {
                regex.append('-');
                literal(glob.charAt(next++));
                low = -1;
            }
        }
        if (next - 1 == first) {
            throw error("Empty class");
        }
        regex.append(']');
    }
}
