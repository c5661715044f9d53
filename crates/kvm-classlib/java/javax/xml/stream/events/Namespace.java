package javax.xml.stream.events;

/** The declaration of a namespace. */
public interface Namespace extends Attribute {
    String getPrefix();

    String getNamespaceURI();

    boolean isDefaultNamespaceDeclaration();
}
