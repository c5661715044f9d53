package java.kvm.xml.dom;

import java.kvm.xml.Chars;
import java.util.Objects;
import javax.xml.XMLConstants;
import org.w3c.dom.TypeInfo;

/** An element or an attribute. */
abstract class NamedNode extends ParentNode implements TypeInfo {
    String name;
    /** Null for none. */
    String uri;
    /** Null if it was made without namespaces. */
    String localName;

    NamedNode(DocumentNode owner, String uri, String localName, String name) {
        super(owner);
        this.uri = uri;
        this.localName = localName;
        this.name = name;
    }

    static String orNull(String uri) {
        return uri == null || uri.isEmpty() ? null : uri;
    }

    static String localPart(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    final boolean is(String otherUri, String otherLocalName) {
        return Objects.equals(uri, otherUri) && (localName != null ? localName : name).equals(otherLocalName);
    }

    public final String getNodeName() {
        return name;
    }

    @Override
    public final String getNamespaceURI() {
        return uri;
    }

    @Override
    public final String getLocalName() {
        return localName;
    }

    @Override
    public final String getPrefix() {
        return localName == null || localName.length() == name.length() ? null : name.substring(0, name.indexOf(':'));
    }

    @Override
    public final void setPrefix(String prefix) {
        checkWritable();
        if (localName == null) {
            throw Faults.namespace();
        }
        if (orNull(prefix) != null && !Chars.isName(prefix)) {
            throw Faults.character();
        }
        rename(uri, orNull(prefix) == null ? localName : prefix + ':' + localName);
    }

    void rename(String newUri, String newName) {
        if (owner.isStrict) {
            Faults.checkQualified(newUri, newName);
        }
        localName = localName == null && newUri == null ? null : localPart(newName);
        uri = newUri;
        name = newName;
        owner.changes++;
    }

    public final TypeInfo getSchemaTypeInfo() {
        return this;
    }

    public String getTypeName() {
        return null;
    }

    public final String getTypeNamespace() {
        return getTypeName() == null ? null : XMLConstants.XML_DTD_NS_URI;
    }

    public final boolean isDerivedFrom(String typeUri, String typeName, int methods) {
        return false;
    }
}
