package samples;

import java.io.Serializable;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Map;

/** Signatures of every form, with annotations on their types. */
public abstract class Generic<@Generic.Mark K extends Comparable<? super K> & Serializable, V> implements Iterable<List<V>[]> {
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE_USE, ElementType.RECORD_COMPONENT})
    @interface Mark {
        int value() default 0;
    }

    class Inner<T extends @Mark K> {
        <U> Inner(U first, T second) {}
    }

    sealed interface Shape<T> {}

    record Box<T>(@Mark(1) List<@Mark(2) T> items, int @Mark(3) [] sizes) implements @Mark Shape<T>, Serializable {}

    @Mark Map<@Mark(1) ? extends K, @Mark(2) List<?> @Mark(3) [] @Mark(4) []> map;
    Generic<K, String>.@Mark Inner<K> inner;

    abstract <E extends Exception, R extends V> @Mark R method(@Mark Generic<K, V> this, List<? super R> list, K[] keys)
            throws @Mark E;

    <T> Object local(T value) {
        class Local implements Comparable<T> {
            @Override
            public int compareTo(T other) {
                return other == value ? 0 : 1;
            }
        }
        return new Local();
    }
}
