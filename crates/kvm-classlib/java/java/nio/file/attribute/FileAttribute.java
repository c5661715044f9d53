package java.nio.file.attribute;

/** An attribute that a file has from the moment that it is made. */
public interface FileAttribute<T> {
    String name();

    T value();
}
