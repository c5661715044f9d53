package javax.xml.stream;

import java.kvm.xml.Providers;
import java.kvm.xml.stream.EventFactory;
import java.util.Iterator;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.DTD;
import javax.xml.stream.events.EndDocument;
import javax.xml.stream.events.EndElement;
import javax.xml.stream.events.EntityDeclaration;
import javax.xml.stream.events.EntityReference;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartDocument;
import javax.xml.stream.events.StartElement;

/** Makes events. */
public abstract class XMLEventFactory {
    protected XMLEventFactory() {}

    public static XMLEventFactory newDefaultFactory() {
        return new EventFactory();
    }

    public static XMLEventFactory newInstance() throws FactoryConfigurationError {
        return newFactory();
    }

    public static XMLEventFactory newFactory() throws FactoryConfigurationError {
        return Providers.find(XMLEventFactory.class, EventFactory::new, FactoryConfigurationError::new);
    }

    public static XMLEventFactory newInstance(String id, ClassLoader loader) throws FactoryConfigurationError {
        return newFactory(id, loader);
    }

    public static XMLEventFactory newFactory(String id, ClassLoader loader) throws FactoryConfigurationError {
        return Providers.find(XMLEventFactory.class, id, loader, null, FactoryConfigurationError::new);
    }

    public abstract void setLocation(Location location);

    public abstract Attribute createAttribute(String prefix, String uri, String localName, String value);

    public abstract Attribute createAttribute(String name, String value);

    public abstract Attribute createAttribute(QName name, String value);

    public abstract Namespace createNamespace(String uri);

    public abstract Namespace createNamespace(String prefix, String uri);

    public abstract StartElement createStartElement(QName name, Iterator<? extends Attribute> attributes,
            Iterator<? extends Namespace> namespaces);

    public abstract StartElement createStartElement(String prefix, String uri, String localName);

    public abstract StartElement createStartElement(String prefix, String uri, String localName,
            Iterator<? extends Attribute> attributes, Iterator<? extends Namespace> namespaces);

    public abstract StartElement createStartElement(String prefix, String uri, String localName,
            Iterator<? extends Attribute> attributes, Iterator<? extends Namespace> namespaces,
            NamespaceContext context);

    public abstract EndElement createEndElement(QName name, Iterator<? extends Namespace> namespaces);

    public abstract EndElement createEndElement(String prefix, String uri, String localName);

    public abstract EndElement createEndElement(String prefix, String uri, String localName,
            Iterator<? extends Namespace> namespaces);

    public abstract Characters createCharacters(String data);

    public abstract Characters createCData(String data);

    public abstract Characters createSpace(String data);

    public abstract Characters createIgnorableSpace(String data);

    public abstract StartDocument createStartDocument();

    public abstract StartDocument createStartDocument(String encoding, String version, boolean standalone);

    public abstract StartDocument createStartDocument(String encoding, String version);

    public abstract StartDocument createStartDocument(String encoding);

    public abstract EndDocument createEndDocument();

    public abstract EntityReference createEntityReference(String name, EntityDeclaration declaration);

    public abstract Comment createComment(String data);

    public abstract ProcessingInstruction createProcessingInstruction(String target, String data);

    public abstract DTD createDTD(String data);
}
