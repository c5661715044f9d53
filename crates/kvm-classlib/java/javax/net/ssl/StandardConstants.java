package javax.net.ssl;

/** Numbers from the standards of TLS. */
public final class StandardConstants {
    public static final int SNI_HOST_NAME = 0;

    private StandardConstants() {}
}
