package javax.xml.transform;

/** Supplies the documents that a stylesheet names. */
public interface URIResolver {
    Source resolve(String href, String base) throws TransformerException;
}
