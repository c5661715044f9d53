package org.w3c.dom;

/** Makes documents. */
public interface DOMImplementation {
    boolean hasFeature(String feature, String version);

    DocumentType createDocumentType(String name, String publicId, String systemId) throws DOMException;

    Document createDocument(String uri, String qName, DocumentType doctype) throws DOMException;

    Object getFeature(String feature, String version);
}
