package java.util.zip;

/** No longer thrown, but old programs catch it. */
@Deprecated
public class ZipError extends InternalError {
    private static final long serialVersionUID = 853973422266861979L;

    public ZipError(String message) {
        super(message);
    }
}
