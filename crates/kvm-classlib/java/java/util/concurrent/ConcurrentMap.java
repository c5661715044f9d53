package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A map without null values, whose conditional updates are atomic. The other updates retry until one succeeds. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);

    boolean remove(Object key, Object value);

    boolean replace(K key, V expected, V value);

    V replace(K key, V value);

    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null ? value : fallback;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        for (Entry<K, V> entry : entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> {
            while (value != null && !replace(key, value, function.apply(key, value))) {
                value = get(key);
            }
        });
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V value = get(key);
        if (value != null || (value = function.apply(key)) == null) {
            return value;
        }
        V rival = putIfAbsent(key, value);
        return rival != null ? rival : value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return compute(key, (unused, old) -> old == null ? null : function.apply(key, old));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        for (;;) {
            V old = get(key);
            V value = function.apply(key, old);
            if (old == null ? value == null || putIfAbsent(key, value) == null
                    : value == null ? remove(key, old) : replace(key, old, value)) {
                return value;
            }
        }
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(function);
        return compute(key, (unused, old) -> old == null ? value : function.apply(old, value));
    }
}
