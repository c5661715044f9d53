package java.io;

import java.kvm.serial.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A filter that is given as text, such as {@code maxdepth=5;java.util.*;!*}. */
final class PatternFilter implements ObjectInputFilter {
    private static final List<String> LIMITS = Arrays.asList("maxdepth", "maxrefs", "maxbytes", "maxarray");

    private final String text;
    private final long[] limits = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};
    private final ArrayList<Rule> rules = new ArrayList<>();

    private static final class Rule {
        Status status;
        /** Null for any. */
        String module;
        String pattern;

        boolean matches(Class<?> type, String name) {
            if (module != null && !module.equals(type.getModule().getName())) {
                return false;
            } else if (!pattern.endsWith("*")) {
                return name.equals(pattern);
            }
            String prefix = pattern.substring(0, pattern.length() - (pattern.endsWith(".**") ? 2 : 1));
            return name.startsWith(prefix) && (!pattern.endsWith(".*") || name.indexOf('.', prefix.length()) < 0);
        }
    }

    private PatternFilter(String text) {
        this.text = text;
    }

    /** Null if the text asks for nothing. */
    static ObjectInputFilter parse(String text) {
        PatternFilter filter = new PatternFilter(text);
        boolean isEmpty = true;
        for (String part : text.split(";")) {
            if (part.indexOf('=') >= 0) {
                filter.addLimit(part);
            } else if (!part.isEmpty()) {
                filter.addRule(part);
            }
            isEmpty &= part.isEmpty();
        }
        return isEmpty ? null : filter;
    }

    private void addLimit(String part) {
        String name = part.substring(0, part.indexOf('='));
        if (!LIMITS.contains(name)) {
            throw new IllegalArgumentException("unknown limit: " + name);
        }
        String number = part.substring(name.length() + 1);
        long limit = Long.parseLong(number);
        if (limit < 0) {
            throw new IllegalArgumentException("negative limit: " + number);
        }
        limits[LIMITS.indexOf(name)] = limit;
    }

    private void addRule(String part) {
        Rule rule = new Rule();
        rule.status = part.startsWith("!") ? Status.REJECTED : Status.ALLOWED;
        String rest = part.substring(part.startsWith("!") ? 1 : 0);
        int slash = rest.indexOf('/');
        rule.module = slash < 0 ? null : rest.substring(0, slash);
        rule.pattern = rest.substring(slash + 1);
        String problem = slash == 0 ? "module name is missing"
                : rule.pattern.isEmpty() ? "class or package missing"
                : rule.pattern.equals(".*") || rule.pattern.equals(".**") ? "package missing" : null;
        if (problem != null) {
            throw new IllegalArgumentException(problem + " in: \"" + text + "\"");
        }
        rules.add(rule);
    }

    @Override
    public Status checkInput(FilterInfo info) {
        Class<?> type = info.serialClass();
        long[] amounts = {info.depth(), info.references(), info.streamBytes(),
            type != null && type.isArray() ? Math.max(info.arrayLength(), 0) : 0};
        for (int i = 0; i < amounts.length; i++) {
            if (amounts[i] < 0 || amounts[i] > limits[i]) {
                return Status.REJECTED;
            }
        }
        if (type == null || Filters.elementOf(type).isPrimitive()) {
            return Status.UNDECIDED;
        }
        Class<?> element = Filters.elementOf(type);
        String written = info instanceof FilterQuestion ? ((FilterQuestion) info).wireName : null;
        String name = written != null && Form.aliasedBy(written) == element ? written : Form.wireName(element);
        for (Rule rule : rules) {
            if (rule.matches(element, name)) {
                return rule.status;
            }
        }
        return Status.UNDECIDED;
    }

    @Override
    public String toString() {
        return text;
    }
}
