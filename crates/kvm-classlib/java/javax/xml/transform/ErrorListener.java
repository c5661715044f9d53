package javax.xml.transform;

/** Receives what goes wrong in a transformation. */
public interface ErrorListener {
    void warning(TransformerException problem) throws TransformerException;

    void error(TransformerException problem) throws TransformerException;

    void fatalError(TransformerException problem) throws TransformerException;
}
