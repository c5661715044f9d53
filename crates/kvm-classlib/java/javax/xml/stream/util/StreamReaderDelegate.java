package javax.xml.stream.util;

import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor that passes each call to another. */
public class StreamReaderDelegate implements XMLStreamReader {
    private XMLStreamReader parent;

    public StreamReaderDelegate() {}

    public StreamReaderDelegate(XMLStreamReader parent) {
        this.parent = parent;
    }

    public XMLStreamReader getParent() {
        return parent;
    }

    public void setParent(XMLStreamReader parent) {
        this.parent = parent;
    }

    public Object getProperty(String name) throws IllegalArgumentException {
        return parent.getProperty(name);
    }

    public int next() throws XMLStreamException {
        return parent.next();
    }

    public void require(int type, String uri, String localName) throws XMLStreamException {
        parent.require(type, uri, localName);
    }

    public String getElementText() throws XMLStreamException {
        return parent.getElementText();
    }

    public int nextTag() throws XMLStreamException {
        return parent.nextTag();
    }

    public boolean hasNext() throws XMLStreamException {
        return parent.hasNext();
    }

    public void close() throws XMLStreamException {
        parent.close();
    }

    public String getNamespaceURI(String prefix) {
        return parent.getNamespaceURI(prefix);
    }

    public boolean isStartElement() {
        return parent.isStartElement();
    }

    public boolean isEndElement() {
        return parent.isEndElement();
    }

    public boolean isCharacters() {
        return parent.isCharacters();
    }

    public boolean isWhiteSpace() {
        return parent.isWhiteSpace();
    }

    public String getAttributeValue(String uri, String localName) {
        return parent.getAttributeValue(uri, localName);
    }

    public int getAttributeCount() {
        return parent.getAttributeCount();
    }

    public QName getAttributeName(int index) {
        return parent.getAttributeName(index);
    }

    public String getAttributeNamespace(int index) {
        return parent.getAttributeNamespace(index);
    }

    public String getAttributeLocalName(int index) {
        return parent.getAttributeLocalName(index);
    }

    public String getAttributePrefix(int index) {
        return parent.getAttributePrefix(index);
    }

    public String getAttributeType(int index) {
        return parent.getAttributeType(index);
    }

    public String getAttributeValue(int index) {
        return parent.getAttributeValue(index);
    }

    public boolean isAttributeSpecified(int index) {
        return parent.isAttributeSpecified(index);
    }

    public int getNamespaceCount() {
        return parent.getNamespaceCount();
    }

    public String getNamespacePrefix(int index) {
        return parent.getNamespacePrefix(index);
    }

    public String getNamespaceURI(int index) {
        return parent.getNamespaceURI(index);
    }

    public NamespaceContext getNamespaceContext() {
        return parent.getNamespaceContext();
    }

    public int getEventType() {
        return parent.getEventType();
    }

    public String getText() {
        return parent.getText();
    }

    public char[] getTextCharacters() {
        return parent.getTextCharacters();
    }

    public int getTextCharacters(int sourceStart, char[] target, int targetStart, int length)
            throws XMLStreamException {
        return parent.getTextCharacters(sourceStart, target, targetStart, length);
    }

    public int getTextStart() {
        return parent.getTextStart();
    }

    public int getTextLength() {
        return parent.getTextLength();
    }

    public String getEncoding() {
        return parent.getEncoding();
    }

    public boolean hasText() {
        return parent.hasText();
    }

    public Location getLocation() {
        return parent.getLocation();
    }

    public QName getName() {
        return parent.getName();
    }

    public String getLocalName() {
        return parent.getLocalName();
    }

    public boolean hasName() {
        return parent.hasName();
    }

    public String getNamespaceURI() {
        return parent.getNamespaceURI();
    }

    public String getPrefix() {
        return parent.getPrefix();
    }

    public String getVersion() {
        return parent.getVersion();
    }

    public boolean isStandalone() {
        return parent.isStandalone();
    }

    public boolean standaloneSet() {
        return parent.standaloneSet();
    }

    public String getCharacterEncodingScheme() {
        return parent.getCharacterEncodingScheme();
    }

    public String getPITarget() {
        return parent.getPITarget();
    }

    public String getPIData() {
        return parent.getPIData();
    }
}
