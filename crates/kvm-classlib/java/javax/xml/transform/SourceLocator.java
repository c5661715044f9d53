package javax.xml.transform;

/** A place in a document or a stylesheet. */
public interface SourceLocator {
    String getPublicId();

    String getSystemId();

    int getLineNumber();

    int getColumnNumber();
}
