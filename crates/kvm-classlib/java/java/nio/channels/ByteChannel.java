package java.nio.channels;

/** A channel that gives and takes bytes. */
public interface ByteChannel extends ReadableByteChannel, WritableByteChannel {}
