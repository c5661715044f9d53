package java.net.http;

import java.kvm.http.Fields;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** Headers that cannot be changed. Names are compared without regard to case. */
public final class HttpHeaders {
    private final Map<String, List<String>> map;

    private HttpHeaders(Map<String, List<String>> map) {
        this.map = Collections.unmodifiableMap(map);
    }

    static HttpHeaders of(Fields fields) {
        return new HttpHeaders(fields.into(new TreeMap<>(String.CASE_INSENSITIVE_ORDER)));
    }

    public static HttpHeaders of(Map<String, List<String>> headers, BiPredicate<String, String> filter) {
        Objects.requireNonNull(filter);
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Fields kept = new Fields();
        headers.forEach((given, values) -> {
            String name = given.trim();
            if (name.isEmpty() || !seen.add(name)) {
                throw new IllegalArgumentException(name.isEmpty() ? "empty key" : "duplicate key: " + name);
            }
            values.stream().map(String::trim).filter(value -> filter.test(name, value))
                    .forEach(value -> kept.add(name, value));
        });
        return of(kept);
    }

    public Map<String, List<String>> map() {
        return map;
    }

    public List<String> allValues(String name) {
        return map.getOrDefault(Objects.requireNonNull(name), List.of());
    }

    public Optional<String> firstValue(String name) {
        return allValues(name).stream().findFirst();
    }

    public OptionalLong firstValueAsLong(String name) {
        return allValues(name).stream().mapToLong(Long::parseLong).findFirst();
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof HttpHeaders && map.equals(((HttpHeaders) other).map);
    }

    @Override
    public final int hashCode() {
        int hash = 0;
        for (Map.Entry<String, List<String>> entry : map.entrySet()) {
            hash += entry.getKey().toLowerCase(Locale.ROOT).hashCode() ^ entry.getValue().hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return super.toString() + " { " + map + " }";
    }
}
