package java.util.zip;

/** No longer thrown, but old programs catch it. */
@Deprecated
public class ZipError extends InternalError {
    public ZipError(String message) {
        super(message);
    }
}
