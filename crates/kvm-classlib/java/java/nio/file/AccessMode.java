package java.nio.file;

/** A use of a file. */
public enum AccessMode {
    READ, WRITE, EXECUTE
}
