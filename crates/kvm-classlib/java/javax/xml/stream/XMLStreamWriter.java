package javax.xml.stream;

import javax.xml.namespace.NamespaceContext;

/** Writes a document, one piece at a time. */
public interface XMLStreamWriter {
    void writeStartElement(String name) throws XMLStreamException;

    void writeStartElement(String uri, String localName) throws XMLStreamException;

    void writeStartElement(String prefix, String localName, String uri) throws XMLStreamException;

    void writeEmptyElement(String uri, String localName) throws XMLStreamException;

    void writeEmptyElement(String prefix, String localName, String uri) throws XMLStreamException;

    void writeEmptyElement(String name) throws XMLStreamException;

    void writeEndElement() throws XMLStreamException;

    void writeEndDocument() throws XMLStreamException;

    void close() throws XMLStreamException;

    void flush() throws XMLStreamException;

    void writeAttribute(String localName, String value) throws XMLStreamException;

    void writeAttribute(String prefix, String uri, String localName, String value) throws XMLStreamException;

    void writeAttribute(String uri, String localName, String value) throws XMLStreamException;

    void writeNamespace(String prefix, String uri) throws XMLStreamException;

    void writeDefaultNamespace(String uri) throws XMLStreamException;

    void writeComment(String data) throws XMLStreamException;

    void writeProcessingInstruction(String target) throws XMLStreamException;

    void writeProcessingInstruction(String target, String data) throws XMLStreamException;

    void writeCData(String data) throws XMLStreamException;

    void writeDTD(String data) throws XMLStreamException;

    void writeEntityRef(String name) throws XMLStreamException;

    void writeStartDocument() throws XMLStreamException;

    void writeStartDocument(String version) throws XMLStreamException;

    void writeStartDocument(String encoding, String version) throws XMLStreamException;

    void writeCharacters(String data) throws XMLStreamException;

    void writeCharacters(char[] chars, int start, int length) throws XMLStreamException;

    String getPrefix(String uri) throws XMLStreamException;

    void setPrefix(String prefix, String uri) throws XMLStreamException;

    void setDefaultNamespace(String uri) throws XMLStreamException;

    void setNamespaceContext(NamespaceContext context) throws XMLStreamException;

    NamespaceContext getNamespaceContext();

    Object getProperty(String name) throws IllegalArgumentException;
}
