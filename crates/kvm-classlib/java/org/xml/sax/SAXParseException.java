package org.xml.sax;

/** Something is wrong at a place in a document. */
public class SAXParseException extends SAXException {
    private String publicId;
    private String systemId;
    private int lineNumber = -1;
    private int columnNumber = -1;

    public SAXParseException(String message, Locator locator) {
        super(message);
        place(locator);
    }

    public SAXParseException(String message, Locator locator, Exception cause) {
        super(message, cause);
        place(locator);
    }

    public SAXParseException(String message, String publicId, String systemId, int line, int column) {
        super(message);
        place(publicId, systemId, line, column);
    }

    public SAXParseException(String message, String publicId, String systemId, int line, int column, Exception cause) {
        super(message, cause);
        place(publicId, systemId, line, column);
    }

    private void place(Locator locator) {
        if (locator != null) {
            place(locator.getPublicId(), locator.getSystemId(), locator.getLineNumber(), locator.getColumnNumber());
        }
    }

    private void place(String publicId, String systemId, int line, int column) {
        this.publicId = publicId;
        this.systemId = systemId;
        lineNumber = line;
        columnNumber = column;
    }

    public String getPublicId() {
        return publicId;
    }

    public String getSystemId() {
        return systemId;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public int getColumnNumber() {
        return columnNumber;
    }

    @Override
    public String toString() {
        String message = getLocalizedMessage();
        return getClass().getName() + (publicId == null ? "" : "publicId: " + publicId)
                + (systemId == null ? "" : "; systemId: " + systemId)
                + (lineNumber == -1 ? "" : "; lineNumber: " + lineNumber)
                + (columnNumber == -1 ? "" : "; columnNumber: " + columnNumber)
                + (message == null ? "" : "; " + message);
    }
}
