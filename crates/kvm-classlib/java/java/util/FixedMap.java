package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/** A map that refuses a conditional change even if that would do nothing. */
interface FixedMap<K, V> extends Map<K, V> {
    default V putIfAbsent(K key, V value) {
        throw ReadOnly.refusal();
    }

    default boolean remove(Object key, Object value) {
        throw ReadOnly.refusal();
    }

    default V replace(K key, V value) {
        throw ReadOnly.refusal();
    }

    default boolean replace(K key, V expected, V value) {
        throw ReadOnly.refusal();
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        throw ReadOnly.refusal();
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        throw ReadOnly.refusal();
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        throw ReadOnly.refusal();
    }
}
