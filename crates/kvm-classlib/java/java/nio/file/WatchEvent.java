package java.nio.file;

/** A change of something that is watched, or several like it in a row. */
public interface WatchEvent<T> {
    /** A kind of change. */
    interface Kind<T> {
        String name();

        Class<T> type();
    }

    /** A way of watching. */
    interface Modifier {
        String name();
    }

    Kind<T> kind();

    int count();

    T context();
}
