package javax.xml.stream;

/** Supplies external entities. */
public interface XMLResolver {
    Object resolveEntity(String publicId, String systemId, String baseUri, String namespace) throws XMLStreamException;
}
