package java.util;

/** The extensions of a locale, taken apart. A {@link Locale} keeps them as the text that {@link #toString} gives. */
final class LocaleExtensions {
    /** By their letters, without the Unicode extension. */
    private final TreeMap<Character, String> others = new TreeMap<>();
    final TreeSet<String> attributes = new TreeSet<>();
    final TreeMap<String, String> keywords = new TreeMap<>();

    /** Takes text that is well formed, and may be empty. Of two extensions with one letter, the first counts. */
    LocaleExtensions(String text) {
        List<String> subtags = Arrays.asList(text.split("-"));
        for (int start = 0, end; start + 1 < subtags.size(); start = end) {
            char key = Subtags.lower(subtags.get(start)).charAt(0);
            end = start + 1;
            while (end < subtags.size() && (key == Locale.PRIVATE_USE_EXTENSION || subtags.get(end).length() > 1)) {
                end++;
            }
            if (get(key) == null) {
                set(key, String.join("-", subtags.subList(start + 1, end)));
            }
        }
    }

    String get(char key) {
        if (key != Locale.UNICODE_LOCALE_EXTENSION) {
            return others.get(key);
        }
        List<String> parts = new ArrayList<>(attributes);
        for (Map.Entry<String, String> keyword : keywords.entrySet()) {
            parts.add(keyword.getValue().isEmpty() ? keyword.getKey() : keyword.getKey() + '-' + keyword.getValue());
        }
        return parts.isEmpty() ? null : String.join("-", parts);
    }

    /** An empty value removes the extension. */
    void set(char key, String value) {
        if (key == Locale.UNICODE_LOCALE_EXTENSION) {
            setUnicode(Subtags.lower(value));
        } else if (value.isEmpty()) {
            others.remove(key);
        } else {
            others.put(key, Subtags.lower(value));
        }
    }

    private void setUnicode(String value) {
        attributes.clear();
        keywords.clear();
        List<String> subtags = value.isEmpty() ? Collections.<String>emptyList() : Arrays.asList(value.split("-"));
        int next = 0;
        while (next < subtags.size() && subtags.get(next).length() > 2) {
            attributes.add(subtags.get(next++));
        }
        while (next < subtags.size()) {
            int key = next++;
            while (next < subtags.size() && subtags.get(next).length() > 2) {
                next++;
            }
            keywords.putIfAbsent(subtags.get(key), String.join("-", subtags.subList(key + 1, next)));
        }
    }

    TreeSet<Character> keys() {
        TreeSet<Character> keys = new TreeSet<>(others.keySet());
        if (!attributes.isEmpty() || !keywords.isEmpty()) {
            keys.add(Locale.UNICODE_LOCALE_EXTENSION);
        }
        return keys;
    }

    /** In the order of their letters, but with the private one last. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("-");
        for (char key : keys()) {
            if (key != Locale.PRIVATE_USE_EXTENSION) {
                text.add(key + "-" + get(key));
            }
        }
        String privateUse = get(Locale.PRIVATE_USE_EXTENSION);
        return (privateUse == null ? text : text.add("x-" + privateUse)).toString();
    }
}
