package java.kvm.xml.stream;

import java.kvm.xml.PullParser;
import javax.xml.stream.Location;

/** Where a parser was. */
final class Place implements Location {
    private final int lineNumber;
    private final int columnNumber;
    private final int characterOffset;
    private final String publicId;
    private final String systemId;

    /** The parser is null for a place that is not known. */
    Place(PullParser parser) {
        lineNumber = parser == null ? -1 : parser.getLineNumber();
        columnNumber = parser == null ? -1 : parser.getColumnNumber();
        characterOffset = parser == null ? -1 : parser.getCharacterOffset();
        publicId = parser == null ? null : parser.getPublicId();
        systemId = parser == null ? null : parser.getSystemId();
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public int getColumnNumber() {
        return columnNumber;
    }

    public int getCharacterOffset() {
        return characterOffset;
    }

    public String getPublicId() {
        return publicId;
    }

    public String getSystemId() {
        return systemId;
    }

    @Override
    public String toString() {
        return "Line number = " + lineNumber + "\nColumn number = " + columnNumber + "\nSystem Id = " + systemId
                + "\nPublic Id = " + publicId + "\nLocation Uri= " + systemId + "\nCharacterOffset = " + characterOffset
                + '\n';
    }
}
