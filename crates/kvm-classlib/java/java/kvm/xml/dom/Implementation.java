package java.kvm.xml.dom;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.xml.XMLConstants;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.DOMImplementationList;
import org.w3c.dom.DOMImplementationSource;
import org.w3c.dom.Document;
import org.w3c.dom.DocumentType;
import org.w3c.dom.Element;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSOutput;
import org.w3c.dom.ls.LSParser;
import org.w3c.dom.ls.LSSerializer;

/** The built-in DOM. */
public final class Implementation implements DOMImplementation, DOMImplementationLS, DOMImplementationSource {
    static final Implementation SHARED = new Implementation();

    public Implementation() {}

    static boolean has(String feature, String version) {
        boolean isAny = version == null || version.isEmpty();
        switch (feature.substring(feature.startsWith("+") ? 1 : 0).toLowerCase(Locale.ROOT)) {
            case "core": case "xml": return isAny || version.matches("[123]\\.0");
            case "xmlversion": return isAny || version.equals("1.0") || version.equals("1.1");
            case "ls": return isAny || version.equals("3.0");
            case "traversal": return isAny || version.equals("2.0");
            case "elementtraversal": return isAny || version.equals("1.0");
            default: return false;
        }
    }

    public boolean hasFeature(String feature, String version) {
        return has(feature, version);
    }

    public Object getFeature(String feature, String version) {
        return has(feature, version) ? this : null;
    }

    public DocumentType createDocumentType(String name, String publicId, String systemId) {
        Faults.checkQualified("any", name);
        return new DoctypeNode(null, name, publicId, systemId);
    }

    public Document createDocument(String uri, String name, DocumentType doctype) {
        DocumentNode document = new DocumentNode();
        Element root = uri == null && name == null ? null : document.createElementNS(uri, name);
        if (doctype != null) {
            document.appendChild(doctype);
        }
        if (root != null) {
            document.appendChild(root);
        }
        return document;
    }

    public DOMImplementation getDOMImplementation(String features) {
        String[] words = features == null || features.trim().isEmpty() ? new String[0] : features.trim().split("\\s+");
        for (int i = 0; i < words.length; i++) {
            boolean hasVersion = i + 1 < words.length && Character.isDigit(words[i + 1].charAt(0));
            if (!has(words[i], hasVersion ? words[++i] : null)) {
                return null;
            }
        }
        return SHARED;
    }

    public DOMImplementationList getDOMImplementationList(String features) {
        return listOf(getDOMImplementation(features) == null ? Arrays.asList() : Arrays.asList(SHARED));
    }

    public static DOMImplementationList listOf(List<DOMImplementation> all) {
        return new DOMImplementationList() {
            public DOMImplementation item(int index) {
                return index >= 0 && index < all.size() ? all.get(index) : null;
            }

            public int getLength() {
                return all.size();
            }
        };
    }

    public LSParser createLSParser(short mode, String schemaType) {
        if (mode != MODE_SYNCHRONOUS || schemaType != null && !schemaType.equals(XMLConstants.XML_DTD_NS_URI)) {
            throw Faults.lacking("parsers that are asynchronous, or that use a schema");
        }
        return new Loader();
    }

    public LSSerializer createLSSerializer() {
        return new Saver();
    }

    public LSInput createLSInput() {
        return new Ends.In();
    }

    public LSOutput createLSOutput() {
        return new Ends.Out();
    }
}
