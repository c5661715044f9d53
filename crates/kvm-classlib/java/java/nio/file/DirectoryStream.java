package java.nio.file;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;

/** The entries of an open directory, which can be gone through once. */
public interface DirectoryStream<T> extends Closeable, Iterable<T> {
    /** Chooses entries. */
    @FunctionalInterface
    interface Filter<T> {
        boolean accept(T entry) throws IOException;
    }

    @Override
    Iterator<T> iterator();
}
