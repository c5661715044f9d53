package java.util;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Entry<K, V> firstEntry() {
        return MapViews.first(this, false);
    }

    default Entry<K, V> lastEntry() {
        return MapViews.first(reversed(), false);
    }

    default Entry<K, V> pollFirstEntry() {
        return MapViews.first(this, true);
    }

    default Entry<K, V> pollLastEntry() {
        return MapViews.first(reversed(), true);
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new SequencedView.OfSet<>(keySet(), () -> reversed().sequencedKeySet());
    }

    default SequencedCollection<V> sequencedValues() {
        return new SequencedView<>(values(), () -> reversed().sequencedValues());
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new SequencedView.OfSet<>(entrySet(), () -> reversed().sequencedEntrySet());
    }
}
