package java.net;

/** Tells the media type of a file from its name. */
public interface FileNameMap {
    String getContentTypeFor(String fileName);
}
