package javax.xml.stream.events;

import java.util.List;

/** A DOCTYPE with its internal subset. */
public interface DTD extends XMLEvent {
    String getDocumentTypeDeclaration();

    Object getProcessedDTD();

    List<NotationDeclaration> getNotations();

    List<EntityDeclaration> getEntities();
}
