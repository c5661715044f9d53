package javax.xml.stream.events;

/** The declaration of a notation. */
public interface NotationDeclaration extends XMLEvent {
    String getName();

    String getPublicId();

    String getSystemId();
}
