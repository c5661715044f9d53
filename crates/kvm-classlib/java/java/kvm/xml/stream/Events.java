package java.kvm.xml.stream;

import java.io.IOException;
import java.io.Writer;
import java.kvm.xml.Chars;
import java.kvm.xml.DeclaredEntity;
import java.kvm.xml.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import javax.xml.XMLConstants;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.DTD;
import javax.xml.stream.events.EndDocument;
import javax.xml.stream.events.EndElement;
import javax.xml.stream.events.EntityDeclaration;
import javax.xml.stream.events.EntityReference;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.NotationDeclaration;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartDocument;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;

/** The classes of events. */
final class Events {
    private Events() {}

    /** As it stands, it is an event that has no data. */
    static class Base implements XMLEvent {
        private final int eventType;
        Location location;

        Base(int eventType) {
            this.eventType = eventType;
        }

        public final int getEventType() {
            return eventType;
        }

        public final Location getLocation() {
            return location != null ? location : new Place(null);
        }

        public final boolean isStartElement() {
            return eventType == START_ELEMENT;
        }

        public final boolean isAttribute() {
            return eventType == ATTRIBUTE;
        }

        public final boolean isNamespace() {
            return eventType == NAMESPACE;
        }

        public final boolean isEndElement() {
            return eventType == END_ELEMENT;
        }

        public final boolean isEntityReference() {
            return eventType == ENTITY_REFERENCE;
        }

        public final boolean isProcessingInstruction() {
            return eventType == PROCESSING_INSTRUCTION;
        }

        public final boolean isCharacters() {
            return this instanceof Characters;
        }

        public final boolean isStartDocument() {
            return eventType == START_DOCUMENT;
        }

        public final boolean isEndDocument() {
            return eventType == END_DOCUMENT;
        }

        public final StartElement asStartElement() {
            return (StartElement) this;
        }

        public final EndElement asEndElement() {
            return (EndElement) this;
        }

        public final Characters asCharacters() {
            return (Characters) this;
        }

        public final QName getSchemaType() {
            return null;
        }

        /** What it is in a document. */
        String markup() {
            return toString();
        }

        public final void writeAsEncodedUnicode(Writer writer) throws XMLStreamException {
            try {
                writer.write(markup());
            } catch (IOException failed) {
                throw new XMLStreamException(failed);
            }
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    static final class Opening extends Base implements StartDocument {
        private final String encoding;
        private final String version;
        /** Null if it is not declared. */
        private final Boolean standalone;
        String systemId = "";

        Opening(String encoding, String version, Boolean standalone) {
            super(START_DOCUMENT);
            this.encoding = encoding;
            this.version = version;
            this.standalone = standalone;
        }

        public String getSystemId() {
            return systemId;
        }

        public String getCharacterEncodingScheme() {
            return encoding != null ? encoding : "UTF-8";
        }

        public boolean encodingSet() {
            return encoding != null;
        }

        public boolean isStandalone() {
            return Boolean.TRUE.equals(standalone);
        }

        public boolean standaloneSet() {
            return standalone != null;
        }

        public String getVersion() {
            return version != null ? version : "1.0";
        }

        @Override
        public String toString() {
            return "<?xml version=\"" + getVersion() + "\" encoding='" + getCharacterEncodingScheme()
                    + (standalone == null ? "" : standalone ? "' standalone='yes" : "' standalone='no") + "'?>";
        }
    }

    static final class Closing extends Base implements EndDocument {
        Closing() {
            super(END_DOCUMENT);
        }

        @Override
        String markup() {
            return "";
        }

        @Override
        public String toString() {
            return "ENDDOCUMENT";
        }
    }

    static class Pair extends Base implements Attribute {
        private final QName name;
        private final String value;
        String type = "CDATA";
        boolean isSpecified = true;

        Pair(int kind, QName name, String value) {
            super(kind);
            this.name = name;
            this.value = value;
        }

        public final QName getName() {
            return name;
        }

        public final String getValue() {
            return value;
        }

        public final String getDTDType() {
            return type;
        }

        public final boolean isSpecified() {
            return isSpecified;
        }

        String text() {
            return Scope.qualified(name.getPrefix(), name.getLocalPart());
        }

        @Override
        final String markup() {
            return text() + "=\"" + escaped(value).replace("\"", "&quot;") + '"';
        }

        @Override
        public final String toString() {
            return text() + "='" + value + '\'';
        }
    }

    static final class Binding extends Pair implements Namespace {
        Binding(String prefix, String uri) {
            super(NAMESPACE, new QName(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, Objects.toString(prefix, ""), "xmlns"),
                    Objects.toString(uri, ""));
        }

        public String getPrefix() {
            return getName().getLocalPart();
        }

        public String getNamespaceURI() {
            return getValue();
        }

        public boolean isDefaultNamespaceDeclaration() {
            return getPrefix().isEmpty();
        }

        @Override
        String text() {
            return Scope.declarationOf(getPrefix());
        }
    }

    /** A start tag or an end tag. */
    abstract static class Named extends Base {
        final QName name;
        final List<Namespace> namespaces = new ArrayList<>();

        Named(int kind, QName name, Iterator<? extends Namespace> given) {
            super(kind);
            this.name = name;
            if (given != null) {
                given.forEachRemaining(namespaces::add);
            }
        }

        public final QName getName() {
            return name;
        }

        public final Iterator<Namespace> getNamespaces() {
            return Collections.unmodifiableList(namespaces).iterator();
        }

        final String text() {
            return Scope.qualified(name.getPrefix(), name.getLocalPart());
        }

        final String description() {
            return (name.getNamespaceURI().isEmpty() ? ""
                    : "['" + name.getNamespaceURI() + "']:" + name.getPrefix() + ':') + name.getLocalPart();
        }
    }

    static final class Start extends Named implements StartElement {
        private final LinkedHashMap<QName, Attribute> attributes = new LinkedHashMap<>();
        private final NamespaceContext context;

        Start(QName name, Iterator<? extends Attribute> given, Iterator<? extends Namespace> declared,
                NamespaceContext outer) {
            super(START_ELEMENT, name, declared);
            if (given != null) {
                given.forEachRemaining(each -> attributes.put(each.getName(), each));
            }
            Scope scope = outer instanceof Scope ? (Scope) outer : new Scope(outer);
            for (Namespace each : namespaces) {
                scope = scope.with(each.getPrefix(), each.getNamespaceURI());
            }
            context = scope;
        }

        public Iterator<Attribute> getAttributes() {
            return Collections.unmodifiableCollection(attributes.values()).iterator();
        }

        public Attribute getAttributeByName(QName wanted) {
            return attributes.get(wanted);
        }

        public NamespaceContext getNamespaceContext() {
            return context;
        }

        public String getNamespaceURI(String prefix) {
            return prefix.equals(name.getPrefix()) && !name.getNamespaceURI().isEmpty() ? name.getNamespaceURI()
                    : context.getNamespaceURI(prefix);
        }

        private String tag(String start, boolean isMarkup) {
            StringJoiner text = new StringJoiner(" ", "<", ">").add(start);
            List<XMLEvent> parts = new ArrayList<>(attributes.values());
            parts.addAll(namespaces);
            parts.forEach(part -> text.add(isMarkup && part instanceof Base ? ((Base) part).markup()
                    : part.toString()));
            return text.toString();
        }

        @Override
        String markup() {
            return tag(text(), true);
        }

        @Override
        public String toString() {
            return tag(description(), false);
        }
    }

    static final class End extends Named implements EndElement {
        End(QName name, Iterator<? extends Namespace> declared) {
            super(END_ELEMENT, name, declared);
        }

        @Override
        String markup() {
            return "</" + text() + '>';
        }

        @Override
        public String toString() {
            return "</" + description() + '>';
        }
    }

    static final class Text extends Base implements Characters {
        private final String data;

        Text(int kind, String data) {
            super(kind);
            this.data = data;
        }

        public String getData() {
            return data;
        }

        public boolean isWhiteSpace() {
            return Chars.isSpace(data.toCharArray(), 0, data.length());
        }

        public boolean isCData() {
            return getEventType() == CDATA;
        }

        public boolean isIgnorableWhiteSpace() {
            return getEventType() == SPACE;
        }

        @Override
        String markup() {
            return isCData() ? toString() : escaped(data);
        }

        @Override
        public String toString() {
            return isCData() ? "<![CDATA[" + data + "]]>" : data;
        }
    }

    static final class Remark extends Base implements Comment {
        private final String text;

        Remark(String text) {
            super(COMMENT);
            this.text = text;
        }

        public String getText() {
            return text;
        }

        @Override
        public String toString() {
            return "<!--" + text + "-->";
        }
    }

    static final class Instruction extends Base implements ProcessingInstruction {
        private final String target;
        private final String data;

        Instruction(String target, String data) {
            super(PROCESSING_INSTRUCTION);
            this.target = target;
            this.data = data;
        }

        public String getTarget() {
            return target;
        }

        public String getData() {
            return data;
        }

        @Override
        public String toString() {
            return "<?" + target + (data == null ? "" : ' ' + data) + "?>";
        }
    }

    static final class Reference extends Base implements EntityReference {
        private final String name;
        private final EntityDeclaration declaration;

        Reference(String name, EntityDeclaration declaration) {
            super(ENTITY_REFERENCE);
            this.name = name;
            this.declaration = declaration;
        }

        public String getName() {
            return name;
        }

        public EntityDeclaration getDeclaration() {
            return declaration;
        }

        @Override
        public String toString() {
            return '&' + name + ';';
        }
    }

    static final class Doctype extends Base implements DTD {
        private final String text;
        final List<EntityDeclaration> entities = new ArrayList<>();
        final List<NotationDeclaration> notations = new ArrayList<>();

        Doctype(String text) {
            super(DTD);
            this.text = text;
        }

        public String getDocumentTypeDeclaration() {
            return text;
        }

        public Object getProcessedDTD() {
            return null;
        }

        public List<NotationDeclaration> getNotations() {
            return notations;
        }

        public List<EntityDeclaration> getEntities() {
            return entities;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    static final class Declaration extends Base implements EntityDeclaration, NotationDeclaration {
        private final DeclaredEntity entity;

        Declaration(int kind, DeclaredEntity entity) {
            super(kind);
            this.entity = entity;
        }

        public String getName() {
            return entity.name;
        }

        public String getPublicId() {
            return entity.publicId;
        }

        public String getSystemId() {
            return entity.systemId;
        }

        public String getNotationName() {
            return entity.notation;
        }

        public String getReplacementText() {
            return entity.text;
        }

        public String getBaseURI() {
            return entity.base;
        }

        @Override
        public String toString() {
            String identifiers = (entity.publicId == null ? "SYSTEM" : "PUBLIC \"" + entity.publicId + '"')
                    + (entity.systemId == null ? "" : " \"" + entity.systemId + '"');
            return (getEventType() == ENTITY_DECLARATION ? "<!ENTITY " : "<!NOTATION ") + entity.name + ' '
                    + (entity.text != null ? '"' + entity.text.replace("\"", "&#34;") + '"' : identifiers)
                    + (entity.notation == null ? "" : " NDATA " + entity.notation) + '>';
        }
    }
}
