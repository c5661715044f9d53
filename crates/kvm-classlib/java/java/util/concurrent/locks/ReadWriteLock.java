package java.util.concurrent.locks;

/** A lock that many may hold in order to read, or one in order to write. */
public interface ReadWriteLock {
    Lock readLock();

    Lock writeLock();
}
