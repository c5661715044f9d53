package java.util;

import java.util.stream.Collectors;

/** Reads lists of language ranges, and matches tags against them as RFC 4647 says. */
final class LanguageRanges {
    /** The languages and regions whose codes have changed, in pairs. */
    private static final List<String> LANGUAGES = Arrays.asList("he iw id in yi ji jv jw ro mo".split(" "));
    private static final List<String> REGIONS = Arrays.asList("de dd fr fx mm bu tl tp ye yd cd zr".split(" "));

    private LanguageRanges() {}

    static boolean isWellFormed(String range) {
        String[] subtags = range.split("-", -1);
        return (subtags[0].equals("*") || Subtags.isLetters(subtags[0], 1, 8))
                && Arrays.stream(subtags).allMatch(each -> each.equals("*") || Subtags.isAlphanumeric(each, 1, 8));
    }

    static List<Locale.LanguageRange> parse(String text) {
        String ranges = Subtags.lower(text.replace(" ", ""));
        LinkedHashMap<String, Locale.LanguageRange> found = new LinkedHashMap<>();
        for (String each : ranges.substring(ranges.startsWith("accept-language:") ? ranges.indexOf(':') + 1
                : 0).split(",")) {
            int mark = each.indexOf(";q=");
            String range = mark < 0 ? each : each.substring(0, mark);
            double weight = mark < 0 ? Locale.LanguageRange.MAX_WEIGHT : weightOf(each.substring(mark + 3), range);
            for (String name : found.containsKey(range) ? Collections.<String>emptyList() : withEquivalents(range)) {
                found.putIfAbsent(name, new Locale.LanguageRange(name, weight));
            }
        }
        List<Locale.LanguageRange> list = new ArrayList<>(found.values());
        list.sort((one, other) -> Double.compare(other.getWeight(), one.getWeight()));
        return list;
    }

    private static double weightOf(String text, String range) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException("weight=\"" + text + "\" for language range \"" + range + '"');
        }
    }

    private static List<String> withEquivalents(String range) {
        List<String> all = new ArrayList<>(Collections.singleton(range));
        String[] subtags = range.split("-", -1);
        for (int i = 0; i < subtags.length && subtags[i].length() > 1; i++) {
            List<String> pairs = i == 0 ? LANGUAGES : REGIONS;
            String[] other = subtags.clone();
            if (pairs.contains(subtags[i])) {
                other[i] = pairs.get(pairs.indexOf(subtags[i]) ^ 1);
                all.add(String.join("-", other));
            }
        }
        return all;
    }

    static List<Locale.LanguageRange> map(List<Locale.LanguageRange> ranges, Map<String, List<String>> equivalents) {
        Map<String, List<String>> lower = new HashMap<>();
        if (equivalents != null) {
            equivalents.forEach((key, value) -> lower.put(Subtags.lower(key), value));
        }
        List<Locale.LanguageRange> mapped = new ArrayList<>();
        for (Locale.LanguageRange range : ranges) {
            String start = range.getRange();
            while (!start.isEmpty() && !lower.containsKey(start)) {
                start = start.substring(0, Math.max(start.lastIndexOf('-'), 0));
            }
            for (String each : start.isEmpty() ? Collections.singleton("")
                    : Objects.requireNonNullElse(lower.get(start), Collections.<String>emptyList())) {
                mapped.add(new Locale.LanguageRange(each + range.getRange().substring(start.length()),
                        range.getWeight()));
            }
        }
        return mapped;
    }

    private static boolean isExtended(String range) {
        return range.startsWith("*-") || range.contains("-*");
    }

    private static boolean matchesStart(String range, String tag) {
        return range.equals("*") || (Subtags.lower(tag) + '-').startsWith(range + '-');
    }

    private static boolean matchesSubtags(String range, String tag) {
        String[] wanted = range.split("-");
        String[] given = Subtags.lower(tag).split("-");
        int at = 1;
        for (int i = 1; i < wanted.length; i++) {
            while (!wanted[i].equals("*") && (at == given.length || !given[at++].equals(wanted[i]))) {
                if (at == given.length || given[at - 1].length() == 1) {
                    return false;
                }
            }
        }
        return wanted[0].equals("*") || wanted[0].equals(given[0]);
    }

    static List<String> filter(List<Locale.LanguageRange> ranges, Collection<String> tags, Locale.FilteringMode mode) {
        boolean hasExtended = ranges.stream().anyMatch(range -> isExtended(range.getRange()));
        if (hasExtended && !tags.isEmpty() && mode == Locale.FilteringMode.REJECT_EXTENDED_RANGES) {
            throw new IllegalArgumentException("An extended range was found in REJECT_EXTENDED_RANGES mode.");
        }
        boolean extend = mode == Locale.FilteringMode.EXTENDED_FILTERING
                || hasExtended && mode == Locale.FilteringMode.AUTOSELECT_FILTERING;
        LinkedHashMap<String, String> found = new LinkedHashMap<>();
        Set<String> refused = new HashSet<>();
        for (Locale.LanguageRange each : ranges) {
            String range = extend || mode != Locale.FilteringMode.MAP_EXTENDED_RANGES ? each.getRange()
                    : each.getRange().startsWith("*") ? "*" : each.getRange().replace("-*", "");
            for (String tag : tags) {
                boolean matches = extend ? matchesSubtags(range, tag) : matchesStart(range, tag);
                if (matches && each.getWeight() == 0) {
                    refused.add(Subtags.lower(tag));
                } else if (matches) {
                    found.putIfAbsent(Subtags.lower(tag), tag);
                }
            }
        }
        found.keySet().removeAll(refused);
        return new ArrayList<>(found.values());
    }

    static String lookup(List<Locale.LanguageRange> ranges, Collection<String> tags) {
        for (Locale.LanguageRange each : ranges) {
            for (String range = each.getRange(); each.getWeight() > 0 && !range.isEmpty()
                    && !range.equals("*"); range = range.replaceFirst("(-.)?(^|-)[^-]+$", "")) {
                for (String tag : tags) {
                    if (matchesWhole(range, tag) && ranges.stream().noneMatch(other -> other.getWeight() == 0
                            && matchesWhole(other.getRange(), tag))) {
                        return tag;
                    }
                }
            }
        }
        return null;
    }

    private static boolean matchesWhole(String range, String tag) {
        return !range.equals("*") && Subtags.lower(tag).matches(range.replace("*", "\\p{Alnum}*"));
    }

    static List<String> tagsOf(Collection<Locale> locales) {
        return locales.stream().map(Locale::toLanguageTag).collect(Collectors.toList());
    }
}
