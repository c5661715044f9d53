package java.util.regex;

/** The language of replacements: {@code $1}, <code>${name}</code> and backslash escapes. */
final class Replacement {
    private final String template;
    private final Matcher matcher;
    private int at;

    private Replacement(String template, Matcher matcher) {
        this.template = template;
        this.matcher = matcher;
    }

    static String expand(String template, Matcher matcher) {
        boolean isPlain = template.indexOf('$') < 0 && template.indexOf('\\') < 0;
        return isPlain ? template : new Replacement(template, matcher).expand();
    }

    private String expand() {
        StringBuilder out = new StringBuilder();
        while (at < template.length()) {
            char c = template.charAt(at++);
            if (c == '\\') {
                out.append(next("character to be escaped is missing"));
            } else if (c == '$') {
                char first = next("Illegal group reference: group index is missing");
                String group = matcher.group(first == '{' ? namedGroup() : numberedGroup(first));
                out.append(group == null ? "" : group);
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private char next(String ifMissing) {
        if (at == template.length()) {
            throw new IllegalArgumentException(ifMissing);
        }
        return template.charAt(at++);
    }

    /** Takes further digits for as long as they name a group. */
    private int numberedGroup(char first) {
        if (!NamedClasses.isDigit(first)) {
            throw new IllegalArgumentException("Illegal group reference");
        }
        int number = first - '0';
        for (; at < template.length() && NamedClasses.isDigit(template.charAt(at)); at++) {
            int longer = number * 10 + template.charAt(at) - '0';
            if (longer > matcher.groupCount()) {
                break;
            }
            number = longer;
        }
        return number;
    }

    private int namedGroup() {
        int start = at;
        while (at < template.length() && NamedClasses.isAlphanumeric(template.charAt(at))) {
            at++;
        }
        String name = template.substring(start, at);
        if (name.isEmpty()) {
            throw new IllegalArgumentException("named capturing group has 0 length name");
        }
        if (!template.startsWith("}", at++)) {
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        }
        if (NamedClasses.isDigit(name.charAt(0))) {
            throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
        }
        Integer number = matcher.pattern().groupNumbers.get(name);
        if (number == null) {
            throw new IllegalArgumentException("No group with name {" + name + "}");
        }
        return number;
    }
}
