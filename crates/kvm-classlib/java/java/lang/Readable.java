package java.lang;

/** A source of characters. It has no method, since there is no CharBuffer: every usable one is a Reader. */
public interface Readable {}
