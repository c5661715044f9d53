package java.kvm.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** A directory stream over names that come one at a time. */
abstract class Entries implements DirectoryStream<Path> {
    private final TextPath directory;
    private final Filter<? super Path> filter;
    private boolean hasIterator;
    private boolean isClosed;

    Entries(TextPath directory, Filter<? super Path> filter) {
        this.directory = directory;
        this.filter = filter;
    }

    /** Null after the last. */
    abstract String nextName() throws IOException;

    @Override
    public void close() throws IOException {
        isClosed = true;
    }

    @Override
    public final synchronized Iterator<Path> iterator() {
        if (isClosed || hasIterator) {
            throw new IllegalStateException(isClosed ? "Directory stream is closed" : "Iterator already obtained");
        }
        hasIterator = true;
        return new Iterator<Path>() {
            private Path ahead;

            @Override
            public synchronized boolean hasNext() {
                try {
                    for (String name; ahead == null && !isClosed && (name = nextName()) != null;) {
                        Path entry = directory.child(name);
                        ahead = filter.accept(entry) ? entry : null;
                    }
                } catch (IOException failure) {
                    if (!isClosed) {
                        throw new DirectoryIteratorException(failure);
                    }
                }
                return ahead != null;
            }

            @Override
            public synchronized Path next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Path entry = ahead;
                ahead = null;
                return entry;
            }
        };
    }
}
